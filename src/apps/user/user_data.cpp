#include "apps/user/user_data.h"

#include <cstdint>

#include "os/paths.h"

namespace carmine {

std::string editor_data(std::string_view relative) { return os::user_data_folder() / "carmine-editor" / relative; }

std::string file_name_for(std::string_view text) {
    // FNV-1a, since std::hash may change with the standard library.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return std::to_string(hash);
}

} // namespace carmine
