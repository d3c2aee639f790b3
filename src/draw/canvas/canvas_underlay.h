#pragma once

#include <string_view>

#include "draw/canvas/canvas_items.h"

namespace carmine {

/// Draws on a canvas at once, while its picture is being made.
class CanvasBrush {
public:
    virtual ~CanvasBrush() = default;

    virtual void sprite(const ImageRegion& region, const SpritePlacement& placement) = 0;
    virtual void text(std::string_view text, const TextPlacement& placement, std::string_view font) = 0;
};

/// What lies beneath everything that a frame draws on the canvas. It is painted only when a picture is wanted.
class CanvasUnderlay {
public:
    virtual ~CanvasUnderlay() = default;

    virtual void paint(CanvasBrush& brush) = 0;
};

} // namespace carmine
