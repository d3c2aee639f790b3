#pragma once

#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_float4.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "world/material.h"

namespace carmine {

/// Strips, loops and fans are unrolled into these when a model is read.
enum class Topology : std::uint8_t { Points, Lines, Triangles };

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
};

} // namespace carmine
