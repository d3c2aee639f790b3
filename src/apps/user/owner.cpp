#include "apps/user/owner.h"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "apps/user/user_data.h"
#include "core/error.h"
#include "core/files.h"
#include "core/game_folder.h"
#include "core/text.h"
#include "os/file.h"

namespace carmine {

namespace fs = std::filesystem;

namespace {

constexpr const char* kFile = "owner";
constexpr const char* kWithId = "with id";
constexpr const char* kWithoutId = "without id";
constexpr std::size_t kLargestFile = 16 * kMegabyte;

std::set<std::string> script_hashes(const GameFolder& game) {
    std::set<std::string> hashes;
    for (const std::string& file : game.list("scripts")) {
        try {
            if (file.ends_with(".rb")) {
                hashes.insert(file_name_for(game.read(file, kLargestFile)));
            }
        } catch (const Error&) {
            // Loading the script reports it.
        }
    }
    return hashes;
}

} // namespace

Owner Owner::of(const GameFolder& game, std::string name, bool has_id) {
    return {.has_id = has_id,
            .name = std::move(name),
            .inode = os::file_identity(game.root()),
            .scripts = script_hashes(game),
            .path = game.root()};
}

std::optional<Owner> Owner::read(const fs::path& data_folder) {
    std::istringstream text;
    try {
        text.str(read_file(data_folder / kFile, kFile, kLargestFile));
    } catch (const Error&) {
        return std::nullopt;
    }
    Owner owner;
    std::string kind;
    std::string hashes;
    for (std::string* line : {&kind, &owner.name, &owner.inode, &hashes}) {
        std::getline(text, *line);
    }
    // The path comes last, since it may hold line ends.
    if (!std::getline(text, owner.path, '\0') || !owner.path.ends_with('\n')) {
        return std::nullopt;
    }
    owner.path.pop_back();
    owner.has_id = kind == kWithId;
    std::istringstream words(hashes);
    owner.scripts.insert(std::istream_iterator<std::string>(words), std::istream_iterator<std::string>());
    return owner;
}

void Owner::write(const fs::path& data_folder) const {
    std::string hashes;
    for (const std::string& hash : scripts) {
        hashes += hash + " ";
    }
    fs::create_directories(data_folder);
    write_atomically(data_folder / kFile,
                     concat(has_id ? kWithId : kWithoutId, "\n", name, "\n", inode, "\n", hashes, "\n", path, "\n"));
}

bool Owner::resembles(const Owner& other) const {
    const auto kept = std::ranges::count_if(scripts, [&](const auto& hash) { return other.scripts.contains(hash); });
    return kept > 0 && 2 * kept >= std::ssize(scripts);
}

bool Owner::became(const Owner& other) const {
    std::error_code absent;
    return resembles(other) && (path == other.path || !fs::exists(path, absent));
}

} // namespace carmine
