#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arcade/solids.h"
#include "core/color.h"
#include "core/image.h"
#include "world/object_map.h"

namespace carmine {

class World;

/// An image, or a part of one.
struct SpriteImage {
    /// Null for none.
    std::shared_ptr<const Image> image;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct Caption {
    std::string text;
    /// Empty for the built-in one.
    std::string font;
    double size = 0;
    /// The point of the text that lies at the object's position, in fractions of its size.
    Shift anchor;
};

/// How an object appears on the canvas.
struct Look {
    SpriteImage sprite;
    std::unique_ptr<Caption> caption;
    Shift scale{1, 1};
    /// Degrees clockwise.
    double angle = 0;
    /// The point of the sprite that lies at the object's position, in fractions of its size.
    Shift center;
    Color color;
    bool scrolls = false;
};

/// A look with its object's transform and tint, and the camera, applied.
struct PlacedLook {
    const Look* look;
    Shift position;
    Shift scale;
    double angle;
    Color color;
    double z;
    std::uint64_t order;
};

/// The sprites and texts of objects, and the cameras that scroll them.
class Looks {
public:
    explicit Looks(const World& world) : world_(world) {}

    /// Makes one if the object has none.
    Look& of(ObjectId id) { return looks_.contains(id) ? looks_.get(id) : looks_.emplace(id); }
    void set_camera(ObjectId id, bool camera);
    void remove(ObjectId id);
    /// Drops what belonged to a level that has ended.
    void forget_dead();

    /// The view's top left: where the oldest active camera is.
    Shift scroll() const;
    /// What is shown, back to front: by z, then by age. It lasts until a look is changed.
    const std::vector<PlacedLook>& arrange();

private:
    PlacedLook placed(ObjectId id, const Look& look, Shift scroll) const;

    const World& world_;
    ObjectMap<Look> looks_;
    std::vector<ObjectId> cameras_;
    std::vector<PlacedLook> arranged_;
};

} // namespace carmine
