#include "assets/image_library.h"
#include "draw/canvas/canvas.h"
#include "draw/view.h"
#include "script/binding.h"
#include "script/bindings/image.h"

namespace carmine {

namespace {

using FontName = std::optional<std::string>;
/// Read it last, since converting another argument may run Ruby and move its bytes.
using Text = Typed<"String">;

int canvas_width(Services& game) { return game.view.canvas().size().width; }
int canvas_height(Services& game) { return game.view.canvas().size().height; }

void rect(Services& game, double x, double y, double width, double height, Color color) {
    game.view.canvas().rect({x, y, width, height}, color);
}

void text(Services& game, Text text, double x, double y, double size, Color color, int align, int vertical_align,
          const FontName& font) {
    const TextPlacement placement{
        x, y, size, color, static_cast<TextAnchor>(align), static_cast<TextAnchor>(vertical_align)};
    game.view.canvas().text(ruby::text_of(text), placement, font.value_or(""));
}

void field(Services& game, Text text, double x, double middle, double room, double size, Color color, bool caret,
           const FontName& font) {
    const TextPlacement placement{x, middle, size, color, TextAnchor::Start, TextAnchor::Middle, room, caret};
    game.view.canvas().text(ruby::text_of(text), placement, font.value_or(""));
}

double text_width(Services& game, Text text, double size, const FontName& font) {
    return game.view.canvas().text_width(ruby::text_of(text), size, font.value_or(""));
}

double text_height(Services& game, Text text, double size, const FontName& font) {
    return game.view.canvas().text_height(ruby::text_of(text), size, font.value_or(""));
}

void image(Services& game, Typed<"(Image | String)"> source, double x, double y, std::optional<double> width,
           std::optional<double> height, double scale, double angle, Color tint) {
    Canvas& canvas = game.view.canvas();
    const ImageRegion* given = image_region(source);
    const ImageRegion region =
        given != nullptr ? *given : ImageRegion::whole(canvas.images().borrow(ruby::text_of(source)));
    canvas.sprite(region, {.box = sized_box(region, x, y, width, height, scale), .angle = angle, .tint = tint});
}

} // namespace

void bind_ui(Binder& native) {
    native.define<canvas_width>("canvas_width");
    native.define<canvas_height>("canvas_height");
    native.define<rect>("canvas_rect");
    native.define<text>("canvas_text");
    native.define<field>("canvas_field");
    native.define<text_width>("canvas_text_width");
    native.define<text_height>("canvas_text_height");
    native.define<image>("canvas_image");
}

} // namespace carmine
