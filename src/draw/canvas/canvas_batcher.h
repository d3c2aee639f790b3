#pragma once

#include "draw/canvas/canvas_fit.h"
#include "draw/canvas/canvas_items.h"
#include "draw/canvas/canvas_list.h"

namespace carmine {

/// A rectangle by its four edges.
struct Edges {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// Turns things on the canvas into quads in a window, and leaves out those that cannot be seen.
class CanvasBatcher {
public:
    /// Bounds a frame's memory. What comes after is not drawn.
    static constexpr std::size_t kMostQuads = 1'000'000;

    /// Empties the list.
    CanvasBatcher(Extent canvas, Extent window, CanvasList& list);

    const CanvasFit& fit() const { return fit_; }
    /// The canvas, in window pixels.
    const Edges& bounds() const { return bounds_; }

    void rect(const CanvasBox& box, Color color);
    void sprite(const ImageRegion& region, const SpritePlacement& placement);
    /// Draws `texels` of a page at `place` cut to `clip`, both in window pixels.
    void glyph(const std::shared_ptr<const GlyphPage>& page, const Edges& texels, const Edges& place, const Edges& clip,
               Color color);

private:
    /// The box on whole window pixels, so that edges are sharp and tiles meet.
    Edges snapped(const CanvasBox& box) const;
    bool turned_quad(const SpritePlacement& placement, const Edges& uv, CanvasQuad& quad) const;
    void add(const CanvasQuad& quad, const std::shared_ptr<const Image>& image,
             const std::shared_ptr<const GlyphPage>& glyphs, MinFilter min_filter);

    CanvasList& list_;
    CanvasFit fit_;
    Edges bounds_;
};

} // namespace carmine
