#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace carmine {

class Font;
class FontLibrary;

/// Consecutive characters that are shaped together: of one font, one script and one direction.
struct TextRun {
    std::size_t start = 0;
    std::size_t length = 0;
    Font* font = nullptr;
    /// HarfBuzz's tag for the script.
    std::uint32_t script = 0;
    bool right_to_left = false;
};

/// The runs of a line, from left to right. Characters that `font` lacks take the built-in font.
std::vector<TextRun> split_runs(std::span<const std::uint32_t> characters, Font& font, FontLibrary& fonts);

} // namespace carmine
