#pragma once

#include <optional>
#include <string>

namespace carmine {

class GameFolder;

/// Where a level comes from. Paths are relative to the game.
struct LevelSource {
    /// The level file, which need not exist. Empty for a lone model.
    std::string file;
    /// The glTF file to use unless the level file names another. May be empty.
    std::string model;
    /// Read in place of the level file.
    std::optional<std::string> text;
};

/// The glTF file that a level file is laid over unless it names another, or nothing.
std::string model_beside(const GameFolder& folder, const std::string& file);

} // namespace carmine
