#pragma once

#include <memory>
#include <string>

namespace carmine {

class AssetLibrary;
class GameFolder;
struct Blueprint;

/// The objects of a glTF file or a level file. Throws Error.
std::shared_ptr<const Blueprint> read_prefab(const GameFolder& folder, AssetLibrary& assets, const std::string& path);

} // namespace carmine
