#include "draw/scene/eye.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

#include "draw/scene/box.h"

namespace carmine {

namespace {

/// Stands in for glTF's endless far plane.
constexpr double kFarthest = 1e9;

} // namespace

Eye::Eye(const Vec3& position, const Quat& rotation, const Lens& lens, double aspect)
    : position(position), axes(glm::mat3_cast(rotation)), orthographic(lens.orthographic),
      half_size(glm::dvec2(aspect, 1) * (orthographic ? lens.half_height : std::tan(glm::radians(lens.fov) / 2))),
      near(lens.near), far(std::min(lens.far, kFarthest)) {}

double Eye::depth_of(const Vec3& point) const { return glm::dot(point - position, forward()); }

Ray Eye::ray_through(const glm::dvec2& spot) const {
    const Vec3 aside = axes * Vec3(spot * half_size, 0);
    return orthographic ? Ray{position + aside, forward()} : Ray{position, glm::normalize(forward() + aside)};
}

std::optional<glm::dvec2> Eye::project(const Vec3& point) const {
    const Vec3 seen = (point - position) * axes;
    if (seen.z >= 0) {
        return std::nullopt;
    }
    return glm::dvec2(seen) / (half_size * (orthographic ? 1 : -seen.z));
}

Mat4 Eye::clip_matrix() const {
    const glm::dvec2 half = half_size * (orthographic ? 1 : near);
    const Mat4 projection = orthographic ? glm::ortho(-half.x, half.x, -half.y, half.y, near, far)
                                         : glm::frustum(-half.x, half.x, -half.y, half.y, near, far);
    return projection * Mat4(glm::transpose(axes));
}

Frustum::Frustum(const Eye& eye) {
    const auto plane = [&eye](const Vec3& normal, double offset) {
        return Plane{normal, glm::dot(normal, eye.position) + offset};
    };
    const auto side = [&](int axis, double sign) {
        const Vec3 inward = eye.axes[axis] * sign;
        const double half = eye.half_size[axis];
        return eye.orthographic ? plane(inward, -half) : plane(inward + (eye.forward() * half), 0);
    };
    planes_ = {side(0, 1),
               side(0, -1),
               side(1, 1),
               side(1, -1),
               plane(eye.forward(), eye.near),
               plane(-eye.forward(), -eye.far)};
}

bool Frustum::touches(const Box& box) const {
    const Vec3 center = box.center();
    return std::ranges::all_of(planes_, [&](const Plane& plane) {
        return glm::dot(plane.normal, center) + box.reach(plane.normal) >= plane.offset;
    });
}

} // namespace carmine
