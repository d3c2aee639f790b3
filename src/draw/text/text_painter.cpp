#include "draw/text/text_painter.h"

#include <cmath>

#include "core/text.h"
#include "draw/text/font.h"

namespace carmine {

namespace {

/// How many ems a glyph's ink is taken to reach from its pen, when leaving out what is off the canvas.
constexpr double kInkReach = 3;
/// Above this size in pixels, the eye cannot tell where in its pixel a letter begins.
constexpr double kLargestShifted = 64;
/// In ems.
constexpr double kCaretWidth = 1.0 / 14;

double fraction_of(TextAnchor anchor) { return static_cast<int>(anchor) / 2.0; }

} // namespace

double TextPainter::width(std::string_view text, Font& font) {
    double widest = 0;
    for (const std::string_view line : split(text, "\n")) widest = std::max(widest, shaper_.shape(line, font).width);
    return widest;
}

double TextPainter::height(std::string_view text, const Font& font) {
    return static_cast<double>(std::ranges::count(text, '\n') + 1) * font.line_height();
}

void TextPainter::paint(std::string_view text, Font& font, const TextPlacement& placement, CanvasBatcher& batcher) {
    const CanvasFit& fit = batcher.fit();
    Pen pen{.size = placement.size * fit.scale, .color = placement.color, .clip = batcher.bounds()};
    if (pen.size <= 0 || pen.color.a == 0) return;
    if (placement.room > 0) {
        pen.clip.left = std::max(pen.clip.left, std::round(fit.window_x(placement.x)));
        pen.clip.right = std::min(pen.clip.right, std::round(fit.window_x(placement.x + placement.room)));
    }

    const double line_height = font.line_height() * placement.size;
    const double top = placement.y - (height(text, font) * placement.size * fraction_of(placement.vertical_align));
    const std::vector<std::string_view> lines = split(text, "\n");
    for (std::size_t number = 0; number < lines.size(); ++number) {
        const double y = top + (static_cast<double>(number) * line_height);
        pen.baseline = std::round(fit.window_y(y + (font.ascent() * placement.size)));
        const double reach = kInkReach * pen.size;
        if (pen.baseline + reach < pen.clip.top || pen.baseline - reach > pen.clip.bottom) continue;

        const ShapedLine& line = shaper_.shape(lines[number], font);
        const double width = line.width * placement.size;
        double x = placement.x - (width * fraction_of(placement.align));
        if (placement.caret && number + 1 == lines.size()) {
            const double caret = std::max(1.0, std::round(kCaretWidth * placement.size));
            if (placement.room > 0) x = std::min(x, placement.x + placement.room - caret - width);
            batcher.rect({x + width, y, caret, line_height}, placement.color);
        }
        pen.x = std::round(fit.window_x(x));
        paint_line(line, pen, batcher);
    }
}

void TextPainter::paint_line(const ShapedLine& line, const Pen& pen, CanvasBatcher& batcher) {
    const double steps = pen.size <= kLargestShifted ? GlyphAtlas::kSteps : 1;
    const double reach = kInkReach * pen.size;
    for (const ShapedGlyph& shaped : line.glyphs) {
        const double exact = std::round((pen.x + (shaped.x * pen.size)) * steps) / steps;
        if (exact + reach < pen.clip.left || exact - reach > pen.clip.right) continue;
        const double x = std::floor(exact);
        const double y = pen.baseline + std::round(shaped.y * pen.size);
        const int shift = static_cast<int>((exact - x) * GlyphAtlas::kSteps);
        const AtlasGlyph& glyph = atlas_.find(*shaped.font, shaped.index, pen.size, shift);
        if (!glyph.page) continue;

        // Stretching a glyph blurs it, so one that was drawn at the nearest step is left as it is.
        const double stretch = std::abs(pen.size - glyph.size) * GlyphAtlas::kSteps < 1 ? 1 : pen.size / glyph.size;
        const double left = x + (glyph.left * stretch);
        const double top = y + (glyph.top * stretch);
        const double u = glyph.x;
        const double v = glyph.y;
        batcher.glyph(glyph.page, {u, v, u + glyph.width, v + glyph.height},
                      {left, top, left + (glyph.width * stretch), top + (glyph.height * stretch)}, pen.clip, pen.color);
    }
}

} // namespace carmine
