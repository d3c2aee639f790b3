#include "apps/cli/reserved_output.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "core/error.h"
#include "core/text.h"

namespace carmine {

ReservedOutput::ReservedOutput() : real_(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
    std::fflush(stdout);
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
}

ReservedOutput::~ReservedOutput() {
    std::fflush(stdout);
    if (real_) {
        ::dup2(real_.get(), STDOUT_FILENO);
    }
}

void ReservedOutput::write(std::string_view text) const {
    while (!text.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(real_.get(), text.data(), text.size()));
        if (written < 0 && errno == EPIPE) {
            return; // the reader has seen enough
        }
        if (written < 0) {
            throw Error(concat("cannot write to standard output: ", std::generic_category().message(errno)));
        }
        text.remove_prefix(static_cast<std::size_t>(written));
    }
}

} // namespace carmine
