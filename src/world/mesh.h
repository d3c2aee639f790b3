#pragma once

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "world/material.h"

namespace carmine {

/// Strips, loops and fans are unrolled into these when a model is read.
enum class Topology : std::uint8_t { Points, Lines, Triangles };

/// What a morph target adds to a vertex at full weight. The fourth numbers are padding.
struct Displacement {
    glm::vec4 position{0};
    glm::vec4 normal{0};
    glm::vec4 tangent{0};
};

/// Geometry with one material. Each list of attributes is empty or as long as `positions`.
struct Primitive {
    Topology topology = Topology::Triangles;
    std::vector<glm::vec3> positions;
    /// Triangles always have them.
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    std::array<std::vector<glm::vec2>, 2> uvs;
    /// Linear RGBA.
    std::vector<glm::vec4> colors;
    /// What a vertex follows: slot 0 is the mesh's object, and slot n is joint n - 1 of its skin. Weights add up to 1.
    std::vector<glm::vec4> slots;
    std::vector<glm::vec4> weights;
    /// Empty, or one for each vertex for each of the mesh's morph targets in turn.
    std::vector<Displacement> displacements;
    /// Always present, and all within `positions`.
    std::vector<std::uint32_t> indices;
    /// Never null.
    std::shared_ptr<const Material> material;
};

struct Bounds {
    glm::vec3 min{0};
    glm::vec3 max{0};
};

/// Never changes once it is made, so objects share it and backends may cache by its address while it lives.
struct Mesh {
    std::vector<Primitive> primitives;
    Bounds bounds;
    /// Around the vertices that follow each slot, if any do. Empty unless the primitives have slots.
    std::vector<std::optional<Bounds>> slot_bounds;
    /// Around each morph target's displacements, and zero.
    std::vector<Bounds> morph_bounds;
};

} // namespace carmine
