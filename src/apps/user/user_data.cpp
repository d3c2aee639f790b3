#include "apps/user/user_data.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>

namespace carmine {

namespace fs = std::filesystem;

std::string user_data_folder() {
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && fs::path(data).is_absolute()) {
        return data;
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return fs::absolute(home) / ".local/share";
    }
    const passwd* user = ::getpwuid(::getuid());
    return fs::path(user != nullptr ? user->pw_dir : "/") / ".local/share";
}

std::string editor_data(std::string_view relative) {
    return fs::path(user_data_folder()) / "carmine-editor" / relative;
}

std::string file_name_for(std::string_view text) {
    // FNV-1a, since std::hash may change with the standard library.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return std::to_string(hash);
}

} // namespace carmine
