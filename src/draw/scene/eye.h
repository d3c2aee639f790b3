#pragma once

#include <glm/ext/vector_double2.hpp>

#include <array>
#include <optional>

#include "core/math.h"
#include "world/optics.h"

namespace carmine {

struct Box;

struct Ray {
    Vec3 origin{0};
    /// Of length 1.
    Vec3 direction{0, 0, -1};
};

/// A camera at one moment. Its picture runs from -1 to 1 both ways, with y up.
struct Eye {
    /// `aspect` is the picture's width over its height.
    Eye(const Vec3& position, const Quat& rotation, const Lens& lens, double aspect);

    Vec3 forward() const { return -axes[2]; }
    double depth_of(const Vec3& point) const;

    Ray ray_through(const glm::dvec2& spot) const;
    /// Nothing for a point behind the camera.
    std::optional<glm::dvec2> project(const Vec3& point) const;
    /// To OpenGL's clip space, from the world moved so that the eye is at its origin.
    Mat4 clip_matrix() const;

    Vec3 position;
    /// Right, up and back.
    Mat3 axes;
    bool orthographic;
    /// Half the picture's width and height in metres; in perspective, at one metre from the eye.
    glm::dvec2 half_size;
    double near;
    double far;
};

/// The part of the world that an eye sees.
class Frustum {
public:
    explicit Frustum(const Eye& eye);

    /// Never false for a box that is seen, though sometimes true for one near a corner that is not.
    bool touches(const Box& box) const;

private:
    /// Inside is where dot(normal, point) is at least `offset`.
    struct Plane {
        Vec3 normal;
        double offset;
    };

    std::array<Plane, 6> planes_;
};

} // namespace carmine
