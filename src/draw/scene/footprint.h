#pragma once

#include <glm/ext/vector_double2.hpp>

#include <array>
#include <cstdint>
#include <vector>

#include "core/math.h"
#include "core/object_id.h"
#include "draw/scene/box.h"

namespace carmine {

class World;

/// The ground that some objects cover, seen from above and widened by a margin.
class Footprint {
public:
    /// It answers only for points within `area`.
    Footprint(const Box& area, double margin);

    /// Adds the meshes of an object and its descendants. An object with neither mesh nor children counts as a point.
    void add(const World& world, ObjectId root);
    bool covers(const Vec3& point) const;

private:
    using Triangle = std::array<glm::dvec2, 3>;
    static constexpr int kSquaresAcross = 64;

    void add(const Mesh& mesh, const Mat4& matrix);
    void add(const Triangle& triangle);
    glm::ivec2 square_at(const glm::dvec2& point) const;

    glm::dvec2 corner_;
    glm::dvec2 size_;
    double margin_;
    std::vector<Triangle> triangles_;
    /// For each square of a grid over the area, the triangles that may reach it.
    std::vector<std::vector<std::uint32_t>> squares_;
};

} // namespace carmine
