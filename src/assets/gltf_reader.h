#pragma once

#include <string>
#include <vector>

#include "world/blueprint.h"

namespace carmine {

class Diagnostics;
class GameFolder;

/// Reads the scene of a .glb or .gltf file, one object for each node. `path` is relative to the game.
/// Throws Error when the file cannot be used. Problems with properties and textures go to `diagnostics`.
Blueprint read_gltf(const GameFolder& folder, const std::string& path, Diagnostics& diagnostics);

/// Also adds to `linked_files` the buffers and images that it looked for, relative to the game.
Blueprint read_gltf(const GameFolder& folder, const std::string& path, Diagnostics& diagnostics,
                    std::vector<std::string>& linked_files);

} // namespace carmine
