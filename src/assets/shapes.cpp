#include "assets/shapes.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/error.h"
#include "core/text.h"

namespace carmine {

namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kRadius = 0.5F;
constexpr std::uint32_t kSegments = 32;
constexpr int kRingsPerDome = 8;

void add_vertex(Primitive& shape, const glm::vec3& position, const glm::vec3& normal, const glm::vec2& uv) {
    shape.positions.push_back(position);
    shape.normals.push_back(normal);
    shape.uvs[0].push_back(uv);
}

/// A square of 1 m that shows the whole texture, upright when `up` is up.
void add_square(Primitive& shape, const glm::vec3& center, const glm::vec3& normal, const glm::vec3& up) {
    const auto first = static_cast<std::uint32_t>(shape.positions.size());
    const glm::vec3 right = glm::cross(up, normal);
    for (const glm::vec2& uv : {glm::vec2(0, 0), glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0)}) {
        add_vertex(shape, center + (right * (uv.x - 0.5F)) + (up * (0.5F - uv.y)), normal, uv);
    }
    shape.indices.insert(shape.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

/// A point of an outline that is turned about Y.
struct Ring {
    float radius;
    float y;
    /// Outward, then upward.
    glm::vec2 normal;
};

/// Takes the rings from the top down. The texture wraps once around them, or lies flat on a lid.
void add_turned(Primitive& shape, const std::vector<Ring>& rings) {
    const auto first = static_cast<std::uint32_t>(shape.positions.size());
    const float height = rings.front().y - rings.back().y;
    for (const Ring& ring : rings) {
        for (std::uint32_t i = 0; i <= kSegments; ++i) {
            const float angle = 2 * kPi * static_cast<float>(i % kSegments) / kSegments;
            const glm::vec3 outward(-std::sin(angle), 0, -std::cos(angle));
            const glm::vec3 position = (outward * ring.radius) + glm::vec3(0, ring.y, 0);
            const glm::vec2 uv = height > 0
                                     ? glm::vec2(static_cast<float>(i) / kSegments, (rings.front().y - ring.y) / height)
                                     : glm::vec2(0.5F + position.x, 0.5F + (position.z * ring.normal.y));
            add_vertex(shape, position, (outward * ring.normal.x) + glm::vec3(0, ring.normal.y, 0), uv);
        }
    }
    for (std::uint32_t ring = 0; ring + 1 < rings.size(); ++ring) {
        for (std::uint32_t i = 0; i < kSegments; ++i) {
            const std::uint32_t upper = first + (ring * (kSegments + 1)) + i;
            const std::uint32_t lower = upper + kSegments + 1;
            if (rings[ring].radius > 0) {
                shape.indices.insert(shape.indices.end(), {upper, lower, upper + 1});
            }
            if (rings[ring + 1].radius > 0) {
                shape.indices.insert(shape.indices.end(), {upper + 1, lower, lower + 1});
            }
        }
    }
}

/// Two domes with `waist` metres between them.
void add_rounded(Primitive& shape, float waist) {
    std::vector<Ring> rings;
    for (int i = 0; i <= kRingsPerDome; ++i) {
        const float angle = kPi / 2 * static_cast<float>(i) / kRingsPerDome;
        const glm::vec2 normal(std::sin(angle), i == kRingsPerDome ? 0 : std::cos(angle));
        rings.push_back({kRadius * normal.x, (waist / 2) + (kRadius * normal.y), normal});
    }
    for (int i = waist > 0 ? kRingsPerDome : kRingsPerDome - 1; i >= 0; --i) {
        rings.push_back({rings[i].radius, -rings[i].y, {rings[i].normal.x, -rings[i].normal.y}});
    }
    add_turned(shape, rings);
}

Primitive cube() {
    Primitive shape;
    for (const float side : {1.0F, -1.0F}) {
        add_square(shape, {side * kRadius, 0, 0}, {side, 0, 0}, {0, 1, 0});
        add_square(shape, {0, side * kRadius, 0}, {0, side, 0}, {0, 0, -side});
        add_square(shape, {0, 0, side * kRadius}, {0, 0, side}, {0, 1, 0});
    }
    return shape;
}

Primitive sphere() {
    Primitive shape;
    add_rounded(shape, 0);
    // By angle, not by height, as maps of the globe are drawn.
    for (std::size_t i = 0; i < shape.normals.size(); ++i) {
        shape.uvs[0][i].y = std::acos(shape.normals[i].y) / kPi;
    }
    return shape;
}

Primitive capsule() {
    Primitive shape;
    add_rounded(shape, 1);
    return shape;
}

Primitive cylinder() {
    Primitive shape;
    add_turned(shape, {{0, kRadius, {0, 1}}, {kRadius, kRadius, {0, 1}}});
    add_turned(shape, {{kRadius, kRadius, {1, 0}}, {kRadius, -kRadius, {1, 0}}});
    add_turned(shape, {{kRadius, -kRadius, {0, -1}}, {0, -kRadius, {0, -1}}});
    return shape;
}

Primitive plane() {
    Primitive shape;
    add_square(shape, {0, 0, 0}, {0, 1, 0}, {0, 0, -1});
    return shape;
}

struct Shape {
    Primitive (*make)();
    float height;
};

constexpr auto kNames = std::to_array<std::string_view>({"cube", "sphere", "capsule", "cylinder", "plane"});
constexpr auto kShapes = std::to_array<Shape>({{cube, 1}, {sphere, 1}, {capsule, 2}, {cylinder, 1}, {plane, 0}});

} // namespace

Mesh make_shape(std::string_view name) {
    const auto* found = std::ranges::find(kNames, keyword(name));
    if (found == kNames.end()) {
        throw ArgumentError(
            concat("the shape must be one of ", join(kNames), ", not ", quote(name), did_you_mean(name, kNames)));
    }
    const Shape& shape = kShapes[found - kNames.begin()];
    const glm::vec3 corner(kRadius, shape.height / 2, kRadius);
    Mesh mesh{.primitives = {shape.make()}, .bounds = {-corner, corner}};
    // White, so that a tint gives exactly its colour.
    mesh.primitives[0].material = std::make_shared<const Material>(Material{.double_sided = shape.height == 0});
    return mesh;
}

} // namespace carmine
