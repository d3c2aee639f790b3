#include "draw/canvas/canvas.h"

#include <cmath>
#include <variant>

#include "assets/image_library.h"
#include "core/error.h"
#include "core/files.h"
#include "core/game_config.h"
#include "core/text.h"
#include "core/unicode.h"
#include "draw/canvas/canvas_batcher.h"
#include "draw/canvas/canvas_layer.h"
#include "draw/text/font_library.h"
#include "draw/text/text_painter.h"

namespace carmine {

namespace {

/// In bytes: many screenfuls. The rest of a text is left out.
constexpr std::size_t kLongestText = 65'536;
constexpr double kLargestTextSize = 1e6;
/// A frame that notes down more than this is drawing in a loop that has run away.
constexpr std::size_t kMostMemory = 128 * kMegabyte;

struct RectItem {
    CanvasBox box;
    Color color;
};

struct SpriteItem {
    ImageRegion region;
    SpritePlacement placement;
};

struct TextItem {
    std::string text;
    TextPlacement placement;
    /// Null for the built-in font, which is not read until it is needed.
    Font* font;
};

using Item = std::variant<RectItem, SpriteItem, TextItem>;

void require_finite(std::string_view name, double value) {
    if (!std::isfinite(value)) throw ArgumentError(concat(name, " must be a finite number, not ", value));
}

void require_finite(const CanvasBox& box) {
    require_finite("x", box.x);
    require_finite("y", box.y);
    require_finite("width", box.width);
    require_finite("height", box.height);
}

double text_size(double size) {
    require_finite("size", size);
    if (size < 0) throw ArgumentError(concat("size must be 0 or more, not ", size));
    return std::min(size, kLargestTextSize);
}

/// What one frame has drawn, back to front.
class UiLayer final : public CanvasLayer {
public:
    template <class Kind>
    void add(Kind item, std::size_t extra_memory = 0) {
        memory_ += sizeof(Item) + extra_memory;
        if (memory_ > kMostMemory) {
            // Otherwise every script that draws later in this frame would fail too.
            const std::size_t count = items_.size();
            items_ = std::vector<Item>();
            memory_ = 0;
            throw Error(
                concat("too much was drawn in one frame (", count, " things); look for a loop that does not end"));
        }
        items_.emplace_back(std::move(item));
    }

    void clear() {
        items_.clear();
        memory_ = 0;
    }

    void paint(CanvasBatcher& batcher, TextPainter& painter, FontLibrary& fonts) override {
        for (const Item& item : items_) {
            if (const auto* sprite = std::get_if<SpriteItem>(&item)) {
                batcher.sprite(sprite->region, sprite->placement);
            } else if (const auto* rect = std::get_if<RectItem>(&item)) {
                batcher.rect(rect->box, rect->color);
            } else if (const auto* text = std::get_if<TextItem>(&item)) {
                Font& font = text->font != nullptr ? *text->font : fonts.built_in();
                painter.paint(text->text, font, text->placement, batcher);
            }
        }
    }

    void list_texts(std::vector<std::string>& texts) override {
        for (const Item& item : items_) {
            if (const auto* text = std::get_if<TextItem>(&item)) texts.push_back(text->text);
        }
    }

private:
    std::vector<Item> items_;
    std::size_t memory_ = 0;
};

} // namespace

std::string paintable_text(std::string_view text) { return repair_utf8(first_bytes(text, kLongestText)); }

struct Canvas::State {
    State(const GameFolder& folder, Extent canvas_size) : size(canvas_size), images(folder), fonts(folder) {}

    Extent size;
    ImageLibrary images;
    FontLibrary fonts;
    TextPainter painter{fonts};
    UiLayer ui;
    /// Back to front.
    std::vector<CanvasLayer*> layers{&ui};
};

Canvas::Canvas(const GameFolder& folder, const GameConfig& config)
    : state_(std::make_unique<State>(folder, Extent{config.canvas_width, config.canvas_height})) {}

Canvas::~Canvas() = default;

Extent Canvas::size() const { return state_->size; }

ImageLibrary& Canvas::images() { return state_->images; }

void Canvas::add_layer(CanvasLayer& layer) { state_->layers.insert(state_->layers.end() - 1, &layer); }

void Canvas::clear() {
    state_->ui.clear();
    state_->images.next_frame();
}

void Canvas::rect(const CanvasBox& box, Color color) {
    require_finite(box);
    state_->ui.add(RectItem{box, color});
}

void Canvas::sprite(const ImageRegion& region, const SpritePlacement& placement) {
    require_finite(placement.box);
    require_finite("angle", placement.angle);
    require_finite("the pivot", placement.pivot_x + placement.pivot_y);
    state_->ui.add(SpriteItem{region, placement});
}

void Canvas::text(std::string_view text, const TextPlacement& placement, std::string_view font) {
    require_finite({placement.x, placement.y, placement.room});
    TextItem item{paintable_text(text), placement, font.empty() ? nullptr : &state_->fonts.find(font)};
    item.placement.size = text_size(placement.size);
    const std::size_t memory = item.text.capacity();
    state_->ui.add(std::move(item), memory);
}

double Canvas::text_width(std::string_view text, double size, std::string_view font) {
    return text_size(size) * state_->painter.width(paintable_text(text), state_->fonts.find(font));
}

double Canvas::text_height(std::string_view text, double size, std::string_view font) {
    return text_size(size) * TextPainter::height(first_bytes(text, kLongestText), state_->fonts.find(font));
}

std::vector<std::string> Canvas::texts() const {
    std::vector<std::string> texts;
    for (CanvasLayer* layer : state_->layers) {
        layer->list_texts(texts);
    }
    return texts;
}

void Canvas::compose(Extent window, CanvasList& list) {
    CanvasBatcher batcher(state_->size, window, list);
    state_->painter.begin_frame();
    for (CanvasLayer* layer : state_->layers) {
        layer->paint(batcher, state_->painter, state_->fonts);
    }
}

} // namespace carmine
