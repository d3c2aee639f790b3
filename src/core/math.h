#pragma once

#include <glm/ext/matrix_double3x3.hpp>
#include <glm/ext/matrix_double4x4.hpp>
#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/vector_double3.hpp>

namespace carmine {

using Vec3 = glm::dvec3;
using Quat = glm::dquat;
using Mat3 = glm::dmat3;
using Mat4 = glm::dmat4;

constexpr Quat kNoRotation = Quat::wxyz(1, 0, 0, 0);

/// Scales, then rotates, then translates.
struct Pose {
    Vec3 position{0};
    Quat rotation = kNoRotation;
    Vec3 scale{1};

    Mat4 matrix() const;
    /// The nearest pose to an affine matrix. A mirror becomes a negative X scale, and shear is dropped.
    static Pose from_matrix(const Mat4& matrix);
};

/// From degrees about X, then Y, then Z.
Quat from_euler(const Vec3& degrees);
/// Of the two sets of angles that give a rotation, the one that tilts less, so that a pure turn reads as a turn.
Vec3 to_euler(const Quat& rotation);
/// Points -Z along `direction`, which must not be zero, with +Y as near `up` as it can be.
Quat look_rotation(const Vec3& direction, const Vec3& up);

bool is_finite(const Vec3& vector);

} // namespace carmine
