#include "runtime/sprite_layer.h"

#include "arcade/arcade.h"
#include "draw/canvas/canvas.h"

namespace carmine {

namespace {

constexpr double kLargestText = 1e6;

SpritePlacement placement_of(const PlacedLook& placed) {
    const Look& look = *placed.look;
    const double width = look.sprite.width * placed.scale.x;
    const double height = look.sprite.height * placed.scale.y;
    return {.box = {placed.position.x - (width * look.center.x), placed.position.y - (height * look.center.y), width,
                    height},
            .angle = placed.angle,
            .pivot_x = look.center.x,
            .pivot_y = look.center.y,
            .tint = placed.color};
}

} // namespace

SpriteLayer::SpriteLayer(Arcade& arcade, Canvas& canvas) : arcade_(arcade), canvas_(canvas) {
    canvas_.set_underlay(this);
}

SpriteLayer::~SpriteLayer() { canvas_.set_underlay(nullptr); }

void SpriteLayer::paint(CanvasBrush& brush) {
    // Kept from one sprite to the next, since most share their image with the one before.
    ImageRegion region;
    for (const PlacedLook& placed : arcade_.looks().arrange()) {
        if (const SpriteImage& sprite = placed.look->sprite; sprite.image) {
            if (region.image != sprite.image) region.image = sprite.image;
            region.x = sprite.x;
            region.y = sprite.y;
            region.width = sprite.width;
            region.height = sprite.height;
            brush.sprite(region, placement_of(placed));
        }
        if (placed.look->caption) paint_caption(placed, brush);
    }
}

void SpriteLayer::paint_caption(const PlacedLook& placed, CanvasBrush& brush) {
    const Caption& caption = *placed.look->caption;
    TextPlacement placement{placed.position.x, placed.position.y, std::abs(caption.size * placed.scale.y),
                            placed.color};
    if (caption.text.empty() || !(placement.size < kLargestText)) return;
    // These two align each line of several.
    if (caption.anchor.x == 0.5 || caption.anchor.x == 1) {
        placement.align = caption.anchor.x == 1 ? TextAnchor::End : TextAnchor::Middle;
    } else if (caption.anchor.x != 0) {
        placement.x -= caption.anchor.x * canvas_.text_width(caption.text, placement.size, caption.font);
    }
    if (caption.anchor.y != 0) {
        placement.y -= caption.anchor.y * canvas_.text_height(caption.text, placement.size, caption.font);
    }
    if (std::isfinite(placement.x + placement.y)) brush.text(caption.text, placement, caption.font);
}

} // namespace carmine
