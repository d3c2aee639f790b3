#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace carmine {

class Font;
class FontLibrary;

struct ShapedGlyph {
    Font* font = nullptr;
    std::uint32_t index = 0;
    /// In ems from the left end of the baseline, with y down.
    double x = 0;
    double y = 0;
};

struct ShapedLine {
    std::vector<ShapedGlyph> glyphs;
    /// In ems.
    double width = 0;
};

/// Chooses and places the glyphs of a line of text, and remembers recent lines.
class LineShaper {
public:
    explicit LineShaper(FontLibrary& fonts) : fonts_(fonts) {}

    /// `line` is valid UTF-8. The result is valid until the next call.
    const ShapedLine& shape(std::string_view line, Font& font);

    /// About how many bytes the remembered lines take.
    std::size_t memory() const { return memory_; }

private:
    FontLibrary& fonts_;
    std::unordered_map<std::string, ShapedLine> lines_;
    std::string key_;
    std::size_t memory_ = 0;
};

} // namespace carmine
