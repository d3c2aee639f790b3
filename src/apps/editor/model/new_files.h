#pragma once

#include <string>

namespace carmine {

class Workspace;

// Each throws Error for a name that is unusable or taken.

/// Writes a behaviour for "CameraFollow", "camera follow" or "enemies/camera_follow.rb". Gives its path in the game.
std::string create_script(Workspace& workspace, const std::string& name);
/// Writes an empty level, and opens it.
void create_level(Workspace& workspace, const std::string& name);

} // namespace carmine
