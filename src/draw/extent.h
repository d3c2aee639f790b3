#pragma once

namespace carmine {

/// A size in pixels.
struct Extent {
    int width = 0;
    int height = 0;

    bool operator==(const Extent&) const = default;
};

} // namespace carmine
