#pragma once

#include <glm/vec2.hpp>

#include <memory>
#include <string>
#include <vector>

#include "draw/canvas/canvas_items.h"
#include "draw/canvas/canvas_layer.h"
#include "world/object_map.h"
#include "world/scene_module.h"

namespace carmine {

class World;

struct Caption {
    std::string text;
    /// Empty for the built-in one.
    std::string font;
    double size = 0;
    /// The point of the text that lies at the object's position, in fractions of its size.
    glm::dvec2 anchor{0};
};

/// How an object appears on the canvas.
struct Sprite {
    /// Its image is null for none.
    ImageRegion region;
    std::unique_ptr<Caption> caption;
    glm::dvec2 scale{1};
    /// Degrees clockwise.
    double angle = 0;
    /// The point of the image that lies at the object's position, in fractions of its size.
    glm::dvec2 center{0};
    Color color;
    bool scrolls = false;
};

/// The canvas layer that holds the images and texts of objects, and the cameras that scroll them.
class Sprites final : public SceneModule, public CanvasLayer {
public:
    explicit Sprites(const World& world) : world_(world) {}

    /// Makes one if the object has none.
    Sprite& of(ObjectId id) { return sprites_.contains(id) ? sprites_.get(id) : sprites_.emplace(id); }
    void set_caption(ObjectId id, Caption caption);
    void set_camera(ObjectId id, bool camera);
    /// The view's top left: where the oldest active camera is.
    glm::dvec2 scroll() const;

    void removed(ObjectId id) override;
    void clear() override;

    void paint(CanvasBatcher& batcher, TextPainter& painter, FontLibrary& fonts) override;
    void list_texts(std::vector<std::string>& texts) override;

private:
    /// A sprite with its object's transform and tint, and the camera, applied.
    struct Placed {
        const Sprite* sprite;
        glm::dvec2 position;
        glm::dvec2 scale;
        double angle;
        Color color;
        double z;
        std::uint64_t order;

        SpritePlacement image_placement() const;
        bool shows_caption() const;
        void paint_caption(CanvasBatcher& batcher, TextPainter& painter, FontLibrary& fonts) const;
    };

    /// What is shown, back to front: by z, then by age. It lasts until a sprite is changed.
    const std::vector<Placed>& arrange();
    Placed placed(ObjectId id, const Sprite& sprite, glm::dvec2 scroll) const;

    const World& world_;
    ObjectMap<Sprite> sprites_;
    std::vector<ObjectId> cameras_;
    std::vector<Placed> arranged_;
};

} // namespace carmine
