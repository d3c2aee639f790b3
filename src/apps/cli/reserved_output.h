#pragma once

#include <string_view>

#include "core/descriptor.h"

namespace carmine {

/// Keeps standard output for a command's own result. While it lasts, what a script prints goes to standard error.
class ReservedOutput {
public:
    ReservedOutput();
    ~ReservedOutput();
    ReservedOutput(const ReservedOutput&) = delete;
    ReservedOutput& operator=(const ReservedOutput&) = delete;

    /// Throws Error.
    void write(std::string_view text) const;

private:
    Descriptor real_;
};

} // namespace carmine
