#include "os/cxx_runtime.h"

#include <elf.h>
#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace carmine::os {

namespace {

namespace fs = std::filesystem;

struct Library {
    std::string_view name;
    /// How the names of its symbol versions begin.
    std::string_view versions;
};

constexpr std::array<Library, 2> kLibraries{{{"libstdc++.so.6", "GLIBCXX_3."}, {"libgcc_s.so.1", "GCC_"}}};
/// Marks the second start, and holds the user's own LD_PRELOAD.
constexpr const char* kRestarted = "CARMINE_OWN_PRELOAD";

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

template <class Record>
bool read_at(std::ifstream& file, std::size_t offset, Record& record) {
    return file.seekg(static_cast<std::streamoff>(offset)).read(reinterpret_cast<char*>(&record), sizeof record).good();
}

/// The highest of a library's symbol versions. Empty when the file is no library for this processor.
std::string version_of(const std::string& path, const Library& library) {
    std::ifstream file(path, std::ios::binary);
    Elf64_Ehdr header{};
    if (!read_at(file, 0, header) || header.e_machine != EM_X86_64 || header.e_ident[EI_CLASS] != ELFCLASS64) return "";
    Elf64_Shdr section{};
    for (std::size_t i = 0; section.sh_type != SHT_STRTAB || (section.sh_flags & SHF_ALLOC) == 0; ++i) {
        if (i == header.e_shnum || !read_at(file, header.e_shoff + (i * sizeof section), section)) return "";
    }
    std::string highest;
    std::string name;
    file.seekg(static_cast<std::streamoff>(section.sh_offset));
    for (std::size_t done = 0; done < section.sh_size && std::getline(file, name, '\0'); done += name.size() + 1) {
        if (name.starts_with(library.versions) && ::strverscmp(name.c_str(), highest.c_str()) > 0) highest = name;
    }
    return highest;
}

std::string loaded_path(const Library& library) {
    std::vector<std::string> paths;
    const auto collect = [](dl_phdr_info* loaded, std::size_t /*size*/, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(loaded->dlpi_name);
        return 0;
    };
    ::dl_iterate_phdr(collect, &paths);
    const auto path = std::ranges::find_if(paths, [&](const std::string& one) { return one.ends_with(library.name); });
    return path != paths.end() ? *path : "";
}

/// Where the loader would look for it if the program brought none.
std::vector<std::string> system_paths(const Library& library) {
    std::vector<std::string> paths;
    std::istringstream folders(variable("LD_LIBRARY_PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (folder.starts_with('/')) paths.push_back(fs::path(folder) / library.name);
    }
    // In each of the cache's formats, the paths are plain C strings.
    std::ifstream cache("/etc/ld.so.cache", std::ios::binary);
    for (std::string path; std::getline(cache, path, '\0');) {
        if (path.starts_with('/') && path.ends_with(library.name)) paths.push_back(path);
    }
    return paths;
}

/// The system's copy, or nothing when the loaded one is as new.
std::string newer_copy(const Library& library) {
    std::string newest;
    std::string highest = version_of(loaded_path(library), library);
    if (highest.empty()) return "";
    for (const std::string& path : system_paths(library)) {
        const std::string version = version_of(path, library);
        // LD_PRELOAD cannot name a path that has a space.
        if (::strverscmp(version.c_str(), highest.c_str()) > 0 && path.find(' ') == std::string::npos) {
            newest = path;
            highest = version;
        }
    }
    return newest;
}

/// Programs that the game starts choose for themselves.
void restore_environment() {
    if (const std::string own = variable(kRestarted); own.empty()) {
        ::unsetenv("LD_PRELOAD");
    } else {
        ::setenv("LD_PRELOAD", own.c_str(), 1);
    }
    ::unsetenv(kRestarted);
}

} // namespace

void use_newest_cxx_runtime(char** words) {
    if (std::getenv(kRestarted) == nullptr) {
        std::string newer;
        for (const Library& library : kLibraries) {
            if (const std::string path = newer_copy(library); !path.empty()) newer += ":" + path;
        }
        if (newer.empty()) return;
        const std::string own = variable("LD_PRELOAD");
        ::setenv(kRestarted, own.c_str(), 1);
        ::setenv("LD_PRELOAD", (own + newer).c_str(), 1);
        std::error_code unreadable;
        ::execv(fs::read_symlink("/proc/self/exe", unreadable).c_str(), words);
    }
    restore_environment();
}

} // namespace carmine::os
