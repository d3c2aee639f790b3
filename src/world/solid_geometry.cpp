#include "world/solid_geometry.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>

namespace carmine {

namespace {

/// Keeps the sum of two coordinates finite in single precision.
constexpr double kFarthest = 1e30;
constexpr std::size_t kSlices = 24;
/// The most that a trunk is wider one way than the other. Past that it is a staff, a tail or a quadruped's back.
constexpr float kBroadest = 2;

void include(std::optional<Bounds>& bounds, const glm::vec3& point) {
    bounds = bounds ? Bounds{glm::min(bounds->min, point), glm::max(bounds->max, point)} : Bounds{point, point};
}

Bounds bounds_of(std::span<const glm::vec3> points) {
    std::optional<Bounds> bounds;
    for (const glm::vec3& point : points) {
        include(bounds, point);
    }
    return bounds.value_or(Bounds{});
}

glm::vec3 placed_vertex(const PlacedMesh& placed, const Primitive& primitive, std::size_t vertex) {
    glm::dvec4 point(primitive.positions[vertex], 1);
    for (std::size_t target = 0; target < placed.morph_weights.size() && !primitive.displacements.empty(); ++target) {
        const Vec3 shift(primitive.displacements[(target * primitive.positions.size()) + vertex].position);
        point += glm::dvec4(shift * static_cast<double>(placed.morph_weights[target]), 0);
    }
    Vec3 sum(0);
    if (placed.slots.size() == 1 || primitive.slots.empty()) {
        sum = placed.slots.front() * point;
    } else {
        for (int lane = 0; lane < 4; ++lane) {
            const Mat4& slot = placed.slots[static_cast<std::size_t>(primitive.slots[vertex][lane])];
            sum += Vec3(slot * point) * static_cast<double>(primitive.weights[vertex][lane]);
        }
    }
    return glm::clamp(sum, -kFarthest, kFarthest);
}

} // namespace

bool PlacedMesh::is_finite() const {
    return std::ranges::all_of(slots, [](const Mat4& slot) {
        return carmine::is_finite(Vec3(slot * glm::dvec4(kFarthest, kFarthest, kFarthest, 1)));
    });
}

Mesh join_meshes(std::span<const PlacedMesh> meshes) {
    Mesh mesh;
    Primitive& joined = mesh.primitives.emplace_back();
    for (const PlacedMesh& placed : meshes) {
        const bool mirrored = glm::determinant(Mat3(placed.slots[placed.slots.size() > 1 ? 1 : 0])) < 0;
        for (const Primitive& primitive : placed.mesh->primitives) {
            const auto first = static_cast<std::uint32_t>(joined.positions.size());
            for (std::size_t vertex = 0; vertex < primitive.positions.size(); ++vertex) {
                joined.positions.push_back(placed_vertex(placed, primitive, vertex));
            }
            const std::vector<std::uint32_t>& indices = primitive.indices;
            for (std::size_t at = 0; primitive.topology == Topology::Triangles && at + 2 < indices.size(); at += 3) {
                joined.indices.insert(joined.indices.end(),
                                      {first + indices[at], first + indices[at + (mirrored ? 2 : 1)],
                                       first + indices[at + (mirrored ? 1 : 2)]});
            }
        }
    }
    mesh.bounds = bounds_of(joined.positions);
    return mesh;
}

Mesh box_of(const Bounds& bounds) {
    Mesh mesh{.bounds = bounds};
    Primitive& box = mesh.primitives.emplace_back();
    for (unsigned corner = 0; corner < 8; ++corner) {
        box.positions.emplace_back((corner & 1U) != 0 ? bounds.max.x : bounds.min.x,
                                   (corner & 2U) != 0 ? bounds.max.y : bounds.min.y,
                                   (corner & 4U) != 0 ? bounds.max.z : bounds.min.z);
    }
    box.indices = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                   2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    return mesh;
}

void resize(Mesh& mesh, const Vec3& size, const Vec3& centre) {
    const Vec3 low(mesh.bounds.min);
    const Vec3 extent = Vec3(mesh.bounds.max) - low;
    std::vector<glm::vec3>& positions = mesh.primitives.front().positions;
    for (glm::vec3& position : positions) {
        for (int axis = 0; axis < 3; ++axis) {
            const double share = extent[axis] > 0 ? ((position[axis] - low[axis]) / extent[axis]) - 0.5 : 0;
            position[axis] = static_cast<float>(centre[axis] + (share * size[axis]));
        }
    }
    mesh.bounds = bounds_of(positions);
}

Bounds trunk_bounds(const Mesh& figure, int up) {
    const Primitive& surface = figure.primitives.front();
    Bounds trunk = figure.bounds;
    const float height = trunk.max[up] - trunk.min[up];
    if (height <= 0 || surface.indices.empty()) {
        return trunk;
    }
    const auto slice_at = [&](float level) {
        return std::min(static_cast<std::size_t>((level - trunk.min[up]) / height * kSlices), kSlices - 1);
    };
    std::array<std::optional<Bounds>, kSlices> slices;
    for (std::size_t at = 0; at < surface.indices.size(); at += 3) {
        const auto corner = [&](std::size_t number) { return surface.positions[surface.indices[at + number]]; };
        const Bounds triangle = bounds_of(std::array{corner(0), corner(1), corner(2)});
        for (std::size_t slice = slice_at(triangle.min[up]); slice <= slice_at(triangle.max[up]); ++slice) {
            include(slices[slice], triangle.min);
            include(slices[slice], triangle.max);
        }
    }
    const auto median = [&](glm::vec3 Bounds::* side, int axis) {
        std::vector<float> values;
        for (const std::optional<Bounds>& slice : slices) {
            if (slice) {
                values.push_back(((*slice).*side)[axis]);
            }
        }
        std::ranges::sort(values);
        return values[side == &Bounds::max ? values.size() / 2 : (values.size() - 1) / 2];
    };
    const std::array across{(up + 1) % 3, (up + 2) % 3};
    for (const int axis : across) {
        trunk.min[axis] = median(&Bounds::min, axis);
        trunk.max[axis] = median(&Bounds::max, axis);
    }
    const glm::vec3 size = trunk.max - trunk.min;
    const float widest = kBroadest * std::min(size[across[0]], size[across[1]]);
    for (const int axis : across) {
        // What is kept lies as near to the figure's origin as it can. A flat cut-out keeps its width.
        if (size[axis] > widest && widest > 0.1F * height) {
            trunk.min[axis] = std::max(trunk.min[axis], std::min(-widest / 2, trunk.max[axis] - widest));
            trunk.max[axis] = trunk.min[axis] + widest;
        }
    }
    return trunk;
}

} // namespace carmine
