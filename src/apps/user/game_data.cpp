#include "apps/user/game_data.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <map>

#include "apps/user/owner.h"
#include "apps/user/user_data.h"
#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "level/game_files.h"
#include "os/file.h"
#include "os/paths.h"

namespace carmine {

namespace fs = std::filesystem;

namespace {

/// By their folders of data.
using Owners = std::map<fs::path, Owner>;

fs::path all_data() { return os::user_data_folder() / "carmine"; }

Owners games_without_id() {
    Owners owners;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(all_data(), absent)) {
        if (auto owner = Owner::read(entry.path()); owner && !owner->has_id) {
            owners.emplace(entry.path(), std::move(*owner));
        }
    }
    return owners;
}

template <class Test>
std::optional<fs::path> first_where(const Owners& owners, const Test& test) {
    for (const auto& [folder, owner] : owners) {
        if (test(owner)) return folder;
    }
    return std::nullopt;
}

/// The surest sign comes first.
std::optional<fs::path> recognise(const Owners& owners, const Owner& game) {
    auto folder = first_where(owners, [&](const Owner& owner) { return owner.same_inode(game); });
    if (!folder) folder = first_where(owners, [&](const Owner& owner) { return owner.path == game.path; });
    if (!folder) folder = first_where(owners, [&](const Owner& owner) { return owner.became(game); });
    return folder;
}

fs::path unused_folder(const Owner& game) {
    for (std::string seed = game.path;; seed += '+') {
        const fs::path folder = all_data() / concat(game.name, "-", file_name_for(seed));
        if (std::error_code absent; !fs::exists(folder, absent)) return folder;
    }
}

/// The copy appears whole or not at all.
void copy_data(const fs::path& source, const fs::path& target) {
    const fs::path draft = all_data() / ".copy";
    fs::remove_all(draft);
    fs::copy(source, draft, fs::copy_options::recursive);
    fs::rename(draft, target);
}

/// Sets `folder` before it changes anything, so that a game on a disk that cannot be written still finds its data.
void claim_without_id(Owner game, fs::path& folder) {
    const Owners owners = games_without_id();
    if (const auto known = recognise(owners, game)) {
        folder = *known;
        Owner before = owners.at(folder);
        game.name = before.name;
        if (before.inode != game.inode && !before.resembles(game)) {
            // Only the path is the same. The game that was there may have moved, and must find its data too.
            const fs::path spare = unused_folder(before);
            copy_data(folder, spare);
            before.path.clear();
            before.write(spare);
        }
        if (game != before) game.write(folder);
        return;
    }
    const auto owner = Owner::read(folder);
    if (!fs::is_directory(folder) || (owner && owner->path != game.path)) {
        folder = unused_folder(game);
    } else if (!owner && fs::is_regular_file(folder / "save.json")) {
        // Nothing tells which game of this name wrote it, so it must outlast a wrong guess.
        fs::copy_file(folder / "save.json", folder / "save.json.as-found", fs::copy_options::skip_existing);
    }
    game.write(folder);
}

void claim_with_id(const Owner& game, const fs::path& folder) {
    const auto owner = Owner::read(folder);
    if (owner && owner->has_id) return;
    // What the game saved before it was given its id comes along.
    const Owners others = games_without_id();
    auto earlier = first_where(others, [&](const Owner& other) { return other.same_inode(game); });
    if (!earlier) earlier = first_where(others, [&](const Owner& other) { return other.became(game); });
    if (owner && earlier != folder && owner->path != game.path) {
        // A game without an id has been using this name, and keeps its data under another.
        earlier ? fs::rename(folder, unused_folder(*owner)) : copy_data(folder, unused_folder(*owner));
    }
    if (earlier && !fs::exists(folder)) copy_data(*earlier, folder);
    game.write(folder);
}

} // namespace

bool has_own_id(const GameFiles& game) {
    constexpr const char* kFile = "game.json";
    if (!game.folder().has_file(kFile)) return false;
    const Json settings = parse_json(game.folder().read_text(kFile, kMegabyte), kFile);
    return settings.contains("id") && !settings.at("id").is_null();
}

std::string claim_data_folder(const GameFiles& game) {
    fs::path folder = all_data() / game.config().id;
    if (game.is_lone_model()) return folder; // it runs no scripts, so it keeps nothing
    const Owner owner = Owner::of(game.folder(), game.config().id, has_own_id(game));
    std::error_code reported_by_save;
    fs::create_directories(all_data(), reported_by_save);
    const os::Descriptor lock = os::lock_folder(all_data());
    try {
        owner.has_id ? claim_with_id(owner, folder) : claim_without_id(owner, folder);
    } catch (const Error&) {
        // The game can still be played, and Save reports a folder that cannot be written.
    } catch (const fs::filesystem_error&) {
        // The same.
    }
    return folder;
}

std::string first_known_name(const GameFiles& game) {
    const Owners owners = games_without_id();
    const auto known = recognise(owners, Owner::of(game.folder(), game.config().id, false));
    return known ? owners.at(*known).name : game.config().id;
}

} // namespace carmine
