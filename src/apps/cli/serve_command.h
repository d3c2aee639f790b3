#pragma once

#include <string>
#include <vector>

namespace carmine {

/// Becomes carmine-server, a program of its own that needs no display or sound.
/// Throws Error when it cannot.
[[noreturn]] void become_server(std::vector<std::string> arguments);

} // namespace carmine
