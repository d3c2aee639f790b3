#pragma once

#include <fcntl.h>
#include <unistd.h>

#include "core/descriptor.h"

namespace carmine {

/// Discards standard error while it lives. ALSA and the MP3 decoder write there, and offer no way to stop it.
class Hush {
public:
    Hush() {
        const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
        if (original_ && nowhere) ::dup2(nowhere.get(), STDERR_FILENO);
    }
    ~Hush() {
        if (original_) ::dup2(original_.get(), STDERR_FILENO);
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;

private:
    Descriptor original_{::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
};

} // namespace carmine
