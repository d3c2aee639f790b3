#include "apps/cli/new_game.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <random>
#include <vector>

#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/text.h"

namespace carmine {

namespace fs = std::filesystem;

namespace {

constexpr const char* kSettings = "game.json";
constexpr std::string_view kTypeProfSettings = R"({
  "typeprof_version": "experimental",
  "rbs_dir": "sig/",
  "analysis_unit_dirs": ["scripts"]
}
)";

fs::path find_template(const std::string& name) {
    const fs::path templates = engine_file("templates");
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(templates)) {
        names.push_back(entry.path().filename());
    }
    std::ranges::sort(names);
    if (std::ranges::find(names, name) == names.end()) {
        const std::vector<std::string_view> choices(names.begin(), names.end());
        throw Error(concat("there is no template ", quote(name), " (the templates are ", join(choices), ")",
                           did_you_mean(name, choices)));
    }
    return templates / name;
}

/// The id names the folder of saved data, so two games of one name must not share it.
std::string fresh_id(const std::string& title) {
    constexpr std::size_t kLongestName = 40;
    std::string name;
    for (const char letter : lowercase(title)) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            name += letter;
        } else if (!name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    name = name.empty() ? "game" : name.substr(0, kLongestName);
    return concat(name, name.ends_with('-') ? "" : "-", std::random_device{}());
}

std::string settings_for(const fs::path& source, const std::string& title) {
    const std::string path = source / kSettings;
    Json settings = parse_json(read_file(path, path, kMegabyte), path);
    settings["id"] = fresh_id(title);
    settings["title"] = title;
    // A folder's name need not be UTF-8.
    return settings.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// The RBS signatures of the public API as one text, in which its classes have the short names that games use.
std::string signatures() {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(engine_file("sig/api"))) {
        if (entry.path().extension() == ".rbs") {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    std::string text =
        "# Carmine's API, for editors to complete and check your scripts with. The game does not read it.\n"
        "\n# Scripts can name the engine's classes without `Carmine::`.\nclass Object\n  include Carmine\nend\n";
    for (const fs::path& file : files) {
        text += concat("\n", read_file(file, file, kMegabyte));
    }
    return text;
}

/// Makes files and folders, and removes them again unless told to keep them.
class Draft {
public:
    Draft() = default;
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        for (; !made_.empty(); made_.pop_back()) {
            std::error_code ignored;
            fs::remove(made_.back(), ignored);
        }
    }

    /// With any missing folders above it.
    void add_folder(const fs::path& folder) {
        fs::path partial;
        for (const fs::path& part : folder) {
            partial /= part;
            if (!fs::is_directory(partial) && fs::create_directory(partial)) {
                made_.push_back(partial);
            }
        }
    }

    /// Written rather than copied, so that a read-only template still makes a game that can be edited.
    void add_file(const fs::path& file, std::string_view bytes) {
        write_atomically(file, bytes);
        made_.push_back(file);
    }

    void keep() { made_.clear(); }

private:
    std::vector<fs::path> made_;
};

void copy_template(const fs::path& source, const fs::path& target) {
    Draft draft;
    draft.add_folder(target);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        const fs::path relative = entry.path().lexically_relative(source);
        if (entry.is_directory()) {
            draft.add_folder(target / relative);
        } else if (relative != kSettings) {
            draft.add_file(target / relative, read_file(entry.path(), entry.path(), entry.file_size()));
        }
    }
    draft.add_file(target / kSettings, settings_for(source, fs::canonical(target).filename()));
    draft.add_folder(target / "sig");
    draft.add_file(target / "sig/carmine.rbs", signatures());
    draft.add_file(target / "typeprof.conf.jsonc", kTypeProfSettings);
    draft.keep();
}

} // namespace

void create_game(const std::string& folder, const std::string& template_name) {
    if (folder.empty()) {
        throw Error("name a folder for the game, as in: carmine new my_game");
    }
    try {
        const fs::path source = find_template(template_name);
        // Resolved first, since "missing/../used" names a folder that exists.
        const fs::path target = fs::weakly_canonical(fs::absolute(folder));
        if (fs::exists(target) && !fs::is_directory(target)) {
            throw Error({folder}, "this is a file; choose a new or empty folder for the game");
        }
        if (fs::exists(target) && !fs::is_empty(target)) {
            throw Error({folder}, "this folder is not empty; choose a new or empty folder for the game");
        }
        copy_template(source, target);
    } catch (const fs::filesystem_error& failure) {
        throw Error({folder}, concat("cannot make the game: ", failure.code().message(), " (",
                                     printable(failure.path1().native()), ")"));
    }
}

} // namespace carmine
