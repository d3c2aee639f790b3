#include "core/math.h"

#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace carmine {

namespace {

constexpr double kTiny = 1e-12;

/// A unit vector at right angles to the unit vector `axis`, as near `wanted` as it can be.
Vec3 perpendicular(const Vec3& axis, const Vec3& wanted, const Vec3& otherwise) {
    for (const Vec3& candidate : {wanted, otherwise, Vec3(1, 0, 0)}) {
        const Vec3 across = candidate - (axis * glm::dot(candidate, axis));
        if (glm::length(across) > 1e-9 * glm::length(candidate)) {
            return glm::normalize(across);
        }
    }
    return {0, 1, 0};
}

double half_turn_from(double degrees) { return degrees > 0 ? degrees - 180 : degrees + 180; }

/// Drops rounding noise and negative zero, so that 90 degrees reads back as 90.
double tidy(double degrees) {
    const double rounded = (std::round(degrees * 1e9) / 1e9) + 0.0;
    return rounded == -180 ? 180 : rounded;
}

} // namespace

Mat4 Pose::matrix() const {
    const Mat3 axes = glm::mat3_cast(rotation);
    return {{axes[0] * scale.x, 0}, {axes[1] * scale.y, 0}, {axes[2] * scale.z, 0}, {position, 1}};
}

Pose Pose::from_matrix(const Mat4& matrix) {
    Mat3 axes(matrix);
    Vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (glm::determinant(axes) < 0) {
        scale.x = -scale.x;
        axes[0] = -axes[0];
    }
    // An axis scaled to nothing takes its direction from the other two.
    Vec3 x = std::abs(scale.x) > kTiny ? axes[0] : glm::cross(axes[1], axes[2]);
    x = glm::length(x) > kTiny * kTiny ? glm::normalize(x) : Vec3(1, 0, 0);
    const Vec3 y = perpendicular(x, scale.y > kTiny ? axes[1] : glm::cross(axes[2], x), {0, 1, 0});
    return {Vec3(matrix[3]), glm::normalize(glm::quat_cast(Mat3(x, y, glm::cross(x, y)))), scale};
}

Quat from_euler(const Vec3& degrees) { return {glm::radians(degrees)}; }

Vec3 to_euler(const Quat& rotation) {
    const Mat3 m = glm::mat3_cast(rotation);
    const double cos_y = std::hypot(m[0][0], m[0][1]);
    Vec3 angles(std::atan2(m[1][2], m[2][2]), std::atan2(-m[0][2], cos_y), std::atan2(m[0][1], m[0][0]));
    // At a quarter turn about Y, the X and Z axes line up and X takes it all.
    if (cos_y < 1e-6) {
        angles = {std::atan2(-m[2][1], m[1][1]), angles.y, 0};
    }
    angles = glm::degrees(angles);
    if (std::abs(angles.x) + std::abs(angles.z) > 180 + 1e-6) {
        angles = {half_turn_from(angles.x), -half_turn_from(angles.y), half_turn_from(angles.z)};
    }
    return {tidy(angles.x), tidy(angles.y), tidy(angles.z)};
}

Quat look_rotation(const Vec3& direction, const Vec3& up) {
    const Vec3 back = -glm::normalize(direction);
    const Vec3 top = perpendicular(back, up, {0, 0, back.y > 0 ? -1 : 1});
    return glm::normalize(glm::quat_cast(Mat3(glm::cross(top, back), top, back)));
}

bool is_finite(const Vec3& vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

} // namespace carmine
