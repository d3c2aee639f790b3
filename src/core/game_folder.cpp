#include "core/game_folder.h"

#include <algorithm>
#include <filesystem>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "core/unicode.h"

namespace carmine {

namespace fs = std::filesystem;

namespace {

/// Ends a loop of links to folders.
constexpr int kDeepestFolder = 16;

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    std::ranges::sort(names);
    return names;
}

void collect_files(const fs::path& root, const fs::path& folder, int depth, std::vector<std::string>& files) {
    for (const std::string& name : names_in(root / folder)) {
        if (name.starts_with('.')) {
            continue;
        }
        std::error_code ignored;
        const fs::file_status status = fs::status(root / folder / name, ignored);
        if (fs::is_regular_file(status)) {
            files.push_back(folder / name);
        } else if (fs::is_directory(status) && depth < kDeepestFolder) {
            collect_files(root, folder / name, depth + 1, files);
        }
    }
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

} // namespace

GameFolder::GameFolder(const std::string& root) {
    std::error_code error;
    root_ = fs::canonical(root, error);
    if (error || !fs::is_directory(root_, error)) {
        throw Error({root}, "there is no such folder");
    }
}

std::string GameFolder::name() const { return fs::path(root_).filename(); }

std::string GameFolder::normalize(std::string_view relative) {
    std::string slashed(relative);
    std::ranges::replace(slashed, '\\', '/');
    const fs::path path = fs::path(slashed).lexically_normal();
    const bool has_drive = slashed.size() >= 3 && slashed[1] == ':' && slashed[2] == '/';
    if (path.is_absolute() || has_drive) {
        throw Error(concat(quote(relative), " may be outside the game's folder: give a path relative to the game"));
    }
    if (!path.empty() && *path.begin() == "..") {
        throw Error(concat(quote(relative), " is outside the game's folder"));
    }
    if (slashed.find('\0') != std::string::npos) {
        throw Error(concat(quote(relative), " is not a file name"));
    }
    return path == "." ? "" : path.string();
}

std::string GameFolder::resolve(std::string_view relative) const {
    const std::string path = normalize(relative);
    return path.empty() ? root_ : (fs::path(root_) / path).string();
}

bool GameFolder::may_refer(std::string_view from, std::string_view file) const {
    std::error_code error;
    const fs::path target = fs::canonical(resolve(file), error);
    // What cannot be found cannot be read either, and is reported as missing.
    if (error || is_within(target, root_)) {
        return true;
    }
    // A link to a folder above the game would open up everything beside it.
    const auto holds_target = [&](const fs::path& folder) {
        return is_within(target, folder) && !is_within(root_, folder);
    };
    for (fs::path above = fs::path(normalize(from)).parent_path(); !above.empty(); above = above.parent_path()) {
        if (holds_target(fs::canonical(root_ / above, error))) {
            return true;
        }
    }
    return holds_target(fs::canonical(resolve(from), error).parent_path());
}

bool GameFolder::has_file(std::string_view relative) const {
    std::error_code ignored;
    return fs::is_regular_file(resolve(relative), ignored);
}

bool GameFolder::has_folder(std::string_view relative) const {
    std::error_code ignored;
    return fs::is_directory(resolve(relative), ignored);
}

std::vector<std::string> GameFolder::list(std::string_view folder) const {
    std::vector<std::string> files;
    collect_files(root_, normalize(folder), 0, files);
    return files;
}

std::string GameFolder::read(std::string_view relative, std::size_t limit) const {
    const std::string path = resolve(relative);
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        throw Error({normalize(relative)}, concat("there is no such file", suggestion(relative)));
    }
    return read_file(path, normalize(relative), limit);
}

std::string GameFolder::read_text(std::string_view relative, std::size_t limit) const {
    return decode_text(read(relative, limit), normalize(relative));
}

std::string GameFolder::suggestion(std::string_view relative) const {
    const fs::path wanted = normalize(relative);
    fs::path found;
    for (const fs::path& part : wanted) {
        const std::vector<std::string> names = names_in(root_ / found);
        if (std::ranges::find(names, part.string()) != names.end()) {
            found /= part;
        } else if (const auto match =
                       nearest(part.string(), std::vector<std::string_view>(names.begin(), names.end()))) {
            found /= *match;
        } else {
            return "";
        }
    }
    return found == wanted ? "" : concat("; did you mean ", quote(found.string()), "?");
}

} // namespace carmine
