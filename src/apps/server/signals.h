#pragma once

#include <optional>

#include "os/descriptor.h"

namespace carmine {

/// The signals that the supervisor acts on, as a descriptor to wait for.
class Signals {
public:
    Signals();

    int descriptor() const { return descriptor_.get(); }
    std::optional<int> next() const;

private:
    os::Descriptor descriptor_;
};

} // namespace carmine
