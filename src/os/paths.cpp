#include "os/paths.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace carmine::os {

namespace fs = std::filesystem;

fs::path executable_path() { return fs::read_symlink("/proc/self/exe"); }

fs::path user_data_folder() {
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && fs::path(data).is_absolute()) {
        return data;
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return fs::absolute(home) / ".local/share";
    }
    const passwd* user = ::getpwuid(::getuid());
    return fs::path(user != nullptr ? user->pw_dir : "/") / ".local/share";
}

} // namespace carmine::os
