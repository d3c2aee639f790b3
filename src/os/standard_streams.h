#pragma once

#include <string_view>

#include "os/file.h"

namespace carmine::os {

/// Discards standard error while it lives, for libraries that write there and offer no way to stop it.
class SilencedStderr {
public:
    SilencedStderr();
    ~SilencedStderr();
    SilencedStderr(const SilencedStderr&) = delete;
    SilencedStderr& operator=(const SilencedStderr&) = delete;

private:
    File real_;
};

/// Keeps standard output for a command's own result. While it lives, whatever else is printed goes to standard error.
class ReservedStdout {
public:
    ReservedStdout();
    ~ReservedStdout();
    ReservedStdout(const ReservedStdout&) = delete;
    ReservedStdout& operator=(const ReservedStdout&) = delete;

    /// Throws std::system_error.
    void write(std::string_view text) const;

private:
    File real_;
};

} // namespace carmine::os
