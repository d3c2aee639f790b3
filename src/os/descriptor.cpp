#include "os/descriptor.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace carmine::os {

Descriptor::~Descriptor() {
    if (native_ >= 0) {
        const int cause = errno;
        ::close(native_);
        errno = cause;
    }
}

Descriptor Descriptor::duplicate() const { return Descriptor(::fcntl(native_, F_DUPFD_CLOEXEC, 0)); }

std::error_code last_error() { return {errno, std::generic_category()}; }

} // namespace carmine::os
