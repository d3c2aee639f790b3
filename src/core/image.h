#pragma once

#include <cstdint>
#include <vector>

namespace carmine {

/// Pixels of four bytes, RGBA with straight alpha, the top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

} // namespace carmine
