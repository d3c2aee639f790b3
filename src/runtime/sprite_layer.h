#pragma once

#include "draw/canvas/canvas_underlay.h"

namespace carmine {

class Arcade;
class Canvas;
struct PlacedLook;

/// Puts the sprites and texts of objects on the canvas, under the UI, for as long as it lives.
class SpriteLayer final : public CanvasUnderlay {
public:
    SpriteLayer(Arcade& arcade, Canvas& canvas);
    ~SpriteLayer() override;
    SpriteLayer(const SpriteLayer&) = delete;
    SpriteLayer& operator=(const SpriteLayer&) = delete;

    void paint(CanvasBrush& brush) override;

private:
    void paint_caption(const PlacedLook& placed, CanvasBrush& brush);

    Arcade& arcade_;
    Canvas& canvas_;
};

} // namespace carmine
