#pragma once

#include <string_view>

#include "draw/canvas/canvas_batcher.h"
#include "draw/text/glyph_atlas.h"
#include "draw/text/line_shaper.h"

namespace carmine {

/// Measures text of any number of lines, and draws it at the window's own resolution.
class TextPainter {
public:
    explicit TextPainter(FontLibrary& fonts) : shaper_(fonts) {}

    void begin_frame() { atlas_.begin_frame(); }

    /// The width of the widest line, in ems.
    double width(std::string_view text, Font& font);
    /// The height of all the lines, in ems.
    static double height(std::string_view text, const Font& font);

    void paint(std::string_view text, Font& font, const TextPlacement& placement, CanvasBatcher& batcher);

private:
    /// Where a line begins and how it looks, in window pixels.
    struct Pen {
        double x = 0;
        double baseline = 0;
        double size = 0;
        Color color;
        Edges clip;
    };

    void paint_line(const ShapedLine& line, const Pen& pen, CanvasBatcher& batcher);

    LineShaper shaper_;
    GlyphAtlas atlas_;
};

} // namespace carmine
