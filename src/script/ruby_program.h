#pragma once

#include <string>
#include <vector>

namespace carmine {

/// Runs a Ruby file with no engine around it, and gives its exit status. It takes the place of the process's one
/// RubyVm.
int run_ruby_program(const std::string& file, std::vector<std::string> arguments);

} // namespace carmine
