#include "os/standard_streams.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace carmine::os {

namespace {

/// The copy does not take the number of a standard stream that is closed.
File copy_of(int stream) { return File(::fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)); }

} // namespace

SilencedStderr::SilencedStderr() : real_(copy_of(STDERR_FILENO)) {
    const File nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (real_ && nowhere) ::dup2(nowhere.get(), STDERR_FILENO);
}

SilencedStderr::~SilencedStderr() {
    if (real_) ::dup2(real_.get(), STDERR_FILENO);
}

ReservedStdout::ReservedStdout() : real_(copy_of(STDOUT_FILENO)) {
    std::fflush(stdout);
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
}

ReservedStdout::~ReservedStdout() {
    std::fflush(stdout);
    if (real_) ::dup2(real_.get(), STDOUT_FILENO);
}

void ReservedStdout::write(std::string_view text) const {
    // A broken pipe means that the reader has seen enough.
    if (!real_.write(text) && last_error() != std::errc::broken_pipe) {
        throw std::system_error(last_error(), "cannot write to standard output");
    }
}

} // namespace carmine::os
