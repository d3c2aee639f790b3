#include "arcade/looks.h"

#include <cmath>
#include <numbers>

#include "world/world.h"

namespace carmine {

namespace {

Color multiplied(Color first, Color second) {
    const auto channel = [](int a, int b) { return static_cast<std::uint8_t>(((a * b) + 127) / 255); };
    return {channel(first.r, second.r), channel(first.g, second.g), channel(first.b, second.b),
            channel(first.a, second.a)};
}

} // namespace

void Looks::set_camera(ObjectId id, bool camera) {
    std::erase(cameras_, id);
    if (camera) {
        cameras_.push_back(id);
    }
}

void Looks::remove(ObjectId id) {
    looks_.remove(id);
    std::erase(cameras_, id);
}

void Looks::forget_dead() {
    arranged_.clear();
    std::erase_if(cameras_, [&](ObjectId id) { return !world_.alive(id); });
    for (const auto& [id, look] : looks_.each()) {
        if (!world_.alive(id)) {
            looks_.erase(id);
        }
    }
}

Shift Looks::scroll() const {
    ObjectId first = kNoObject;
    for (const ObjectId id : cameras_) {
        if (world_.active(id) && (first == kNoObject || world_.order(id) < world_.order(first))) {
            first = id;
        }
    }
    const Vec3 position = first == kNoObject ? Vec3(0) : world_.position(first);
    return {position.x, position.y};
}

const std::vector<PlacedLook>& Looks::arrange() {
    arranged_.clear();
    const Shift corner = scroll();
    for (const auto& [id, look] : looks_.reach()) {
        if ((look.sprite.image || look.caption) && world_.shown(id)) {
            arranged_.push_back(placed(id, look, look.scrolls ? corner : Shift{}));
        }
    }
    const auto depth = [](const PlacedLook& entry) { return std::pair(entry.z, entry.order); };
    if (!std::ranges::is_sorted(arranged_, {}, depth)) {
        std::ranges::sort(arranged_, {}, depth);
    }
    return arranged_;
}

PlacedLook Looks::placed(ObjectId id, const Look& look, Shift scroll) const {
    const Vec3 position = world_.position(id);
    const std::optional<Color> tint = world_.tint(id);
    PlacedLook result{.look = &look,
                      .position = {position.x - scroll.x, position.y - scroll.y},
                      .scale = look.scale,
                      .angle = look.angle,
                      .color = tint ? multiplied(look.color, *tint) : look.color,
                      .z = std::isnan(position.z) ? 0 : position.z,
                      .order = world_.order(id)};
    const Pose& pose = world_.local(id);
    if (world_.parent(id) == kNoObject && pose.rotation == kNoRotation) {
        result.scale = {look.scale.x * pose.scale.x, look.scale.y * pose.scale.y};
    } else {
        const Mat4 matrix = world_.matrix(id);
        const double turn = std::atan2(matrix[0].y, matrix[0].x);
        result.angle += turn * (180 / std::numbers::pi);
        result.scale.x *= std::hypot(matrix[0].x, matrix[0].y);
        result.scale.y *= (matrix[1].y * std::cos(turn)) - (matrix[1].x * std::sin(turn));
    }
    return result;
}

} // namespace carmine
