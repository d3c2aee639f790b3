#pragma once

#include <system_error>
#include <utility>

namespace carmine::os {

/// Owns the system's number for an open file or socket. Those opened in src/os are closed in other programs.
class Descriptor {
public:
    using Native = int;

    Descriptor() = default;
    explicit Descriptor(Native native) : native_(native) {}
    Descriptor(Descriptor&& other) noexcept : native_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(native_, other.native_);
        return *this;
    }
    /// Leaves last_error() as it was.
    ~Descriptor();

    Native get() const { return native_; }
    /// The caller closes it.
    Native release() { return std::exchange(native_, -1); }
    Descriptor duplicate() const;
    explicit operator bool() const { return native_ >= 0; }

private:
    Native native_ = -1;
};

/// Why this thread's last call to the system failed.
std::error_code last_error();

} // namespace carmine::os
