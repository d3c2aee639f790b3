#pragma once

// Jolt's other headers need this one first.
#include <Jolt/Jolt.h>

#include <algorithm>
#include <cmath>

#include "core/math.h"

namespace carmine::sim {

/// Metres from the origin, and across a collider. Jolt computes in single precision, and squares these.
constexpr double kFarthest = 1e7;
/// Metres a second.
constexpr double kFastest = 500;
/// Radians a second, which is the top speed at the rim of the smallest ball.
constexpr double kFastestSpin = 500'000;

/// Within plus and minus `limit`, and 0 for NaN.
inline float bounded(double value, double limit) {
    return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -limit, limit));
}

inline JPH::Vec3 to_point(const Vec3& point) {
    return {bounded(point.x, kFarthest), bounded(point.y, kFarthest), bounded(point.z, kFarthest)};
}

/// A finite vector, cut to the length `limit` if it is longer.
inline JPH::Vec3 shortened(const Vec3& vector, double limit) {
    const double longest = std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
    const Vec3 near = longest > limit ? vector / longest * limit : vector;
    const JPH::Vec3 result(static_cast<float>(near.x), static_cast<float>(near.y), static_cast<float>(near.z));
    const float length = result.Length();
    return length > limit ? result * static_cast<float>(limit / length) : result;
}

inline JPH::Quat to_jolt(const Quat& rotation) {
    const JPH::Vec4 parts(bounded(rotation.x, 1), bounded(rotation.y, 1), bounded(rotation.z, 1),
                          bounded(rotation.w, 1));
    return parts.LengthSq() > 0 ? JPH::Quat(parts.Normalized()) : JPH::Quat::sIdentity();
}

inline Vec3 from_jolt(JPH::Vec3Arg vector) { return {vector.GetX(), vector.GetY(), vector.GetZ()}; }

inline Quat from_jolt(JPH::QuatArg rotation) {
    return glm::normalize(Quat::wxyz(rotation.GetW(), rotation.GetX(), rotation.GetY(), rotation.GetZ()));
}

struct Placement {
    JPH::Vec3 position = JPH::Vec3::sZero();
    JPH::Quat rotation = JPH::Quat::sIdentity();

    bool operator==(const Placement&) const = default;
};

} // namespace carmine::sim
