#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

namespace carmine {

class GameFolder;

/// The game that a folder of data belongs to, as noted in that folder's file "owner".
struct Owner {
    bool has_id = false;
    /// The id, or else the first name that the game's folder was known by.
    std::string name;
    /// The inode and birth time of the game's folder, which a move within a disk keeps. Empty where they are unknown.
    std::string inode;
    /// A hash of each script, by which a game is known after a move to another disk.
    std::set<std::string> scripts;
    std::string path;

    /// Describes a game as it is at present.
    static Owner of(const GameFolder& game, std::string name, bool has_id);
    /// Nothing when the folder has no readable note.
    static std::optional<Owner> read(const std::filesystem::path& data_folder);
    /// Makes the folder if need be. Throws Error or filesystem_error.
    void write(const std::filesystem::path& data_folder) const;

    bool same_inode(const Owner& other) const { return !inode.empty() && inode == other.inode; }
    /// Whether `other` has at least half of this game's scripts unchanged.
    bool resembles(const Owner& other) const;
    /// Whether `other` resembles this game, and is no mere copy of one that is still in its place.
    bool became(const Owner& other) const;
    bool operator==(const Owner&) const = default;
};

} // namespace carmine
