// Meshes that are collided with and never drawn: one primitive, with only positions and triangles.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/math.h"
#include "world/mesh.h"

namespace carmine {

struct PlacedMesh {
    bool is_finite() const;

    std::shared_ptr<const Mesh> mesh;
    /// A matrix for each of Primitive::slots. A mesh without a skin has only the first.
    std::vector<Mat4> slots;
    std::vector<float> morph_weights;
};

Mesh join_meshes(std::span<const PlacedMesh> meshes);
Mesh box_of(const Bounds& bounds);
/// Stretches and moves one of these meshes to have these bounds. A flat one stays flat.
void resize(Mesh& mesh, const Vec3& size, const Vec3& centre);
/// As tall as a figure along the axis `up`, and as wide as it is for most of its height, which leaves out its arms.
Bounds trunk_bounds(const Mesh& figure, int up);

} // namespace carmine
