#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/cli/arguments.h"

namespace carmine {

/// Runs `editor-scripts GAME` or `editor-play GAME`, which only the editor starts. Gives nothing for other arguments.
std::optional<ExitStatus> serve_editor(const std::vector<std::string>& arguments);

} // namespace carmine
