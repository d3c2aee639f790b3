#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <limits>

#include "core/math.h"
#include "world/mesh.h"

namespace carmine {

/// A box along the world's axes. It begins empty.
struct Box {
    Vec3 min{std::numeric_limits<double>::infinity()};
    Vec3 max{-std::numeric_limits<double>::infinity()};

    /// The box around a mesh's bounds, once a matrix has placed them.
    static Box around(const Bounds& bounds, const Mat4& matrix) {
        const Box own{bounds.min, bounds.max};
        const Vec3 center(matrix * glm::dvec4(own.center(), 1));
        const Mat3 spread(glm::abs(Vec3(matrix[0])), glm::abs(Vec3(matrix[1])), glm::abs(Vec3(matrix[2])));
        const Vec3 half = spread * own.half();
        return {center - half, center + half};
    }

    bool empty() const { return min.x > max.x; }
    Vec3 center() const { return (min + max) * 0.5; }
    Vec3 half() const { return (max - min) * 0.5; }
    /// How far it reaches from its centre along a direction.
    double reach(const Vec3& direction) const { return glm::dot(half(), glm::abs(direction)); }
    /// 0 for a point inside.
    double distance_to(const Vec3& point) const { return glm::distance(point, glm::clamp(point, min, max)); }

    void include(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
};

} // namespace carmine
