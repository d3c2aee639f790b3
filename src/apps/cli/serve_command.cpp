#include "apps/cli/serve_command.h"

#include "core/error.h"
#include "core/text.h"
#include "os/paths.h"
#include "os/process.h"

namespace carmine {

void become_server(std::vector<std::string> arguments) {
    const std::string server = os::executable_path().replace_filename("carmine-server");
    const std::error_code cause = os::replace_process(server, std::move(arguments));
    throw Error({server},
                concat("cannot start the server: ", cause.message(), "; in a clone, `bin/carmine serve` builds it"));
}

} // namespace carmine
