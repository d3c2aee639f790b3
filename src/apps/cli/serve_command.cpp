#include "apps/cli/serve_command.h"

#include <unistd.h>

#include <filesystem>

#include "core/error.h"
#include "core/text.h"

namespace carmine {

void become_server(char** words) {
    std::string server = std::filesystem::read_symlink("/proc/self/exe").replace_filename("carmine-server");
    words[0] = server.data();
    ::execv(server.c_str(), words);
    throw Error({server}, concat("cannot start the server: ", std::generic_category().message(errno),
                                 "; in a clone, `bin/carmine serve` builds it"));
}

} // namespace carmine
