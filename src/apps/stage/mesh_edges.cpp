#include "apps/stage/mesh_edges.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

namespace carmine {

namespace {

/// A hull's corners fit the bits of this.
using Corners = std::uint64_t;
constexpr int kHullDirections = 64;

std::vector<Edge> find_creases(const Mesh& mesh) {
    std::size_t corners = 0;
    for (const Primitive& primitive : mesh.primitives) corners += primitive.indices.size();
    if (corners / 3 > MeshEdges::kMostTriangles) return MeshEdges::of_box(mesh.bounds.min, mesh.bounds.max);

    // By position, since a model repeats a vertex wherever its normals or textures part.
    std::map<std::array<float, 6>, Edge> edges;
    for (const Primitive& primitive : mesh.primitives) {
        if (primitive.topology != Topology::Triangles) continue;
        for (std::size_t first = 0; first + 2 < primitive.indices.size(); first += 3) {
            const auto corner = [&](int at) { return primitive.positions[primitive.indices[first + (at % 3)]]; };
            const glm::vec3 normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
            for (int side = 0; side < 3 && is_finite(normal); ++side) {
                const glm::vec3 a = corner(side);
                const glm::vec3 b = corner(side + 1);
                const auto key =
                    std::min(std::array{a.x, a.y, a.z, b.x, b.y, b.z}, std::array{b.x, b.y, b.z, a.x, a.y, a.z});
                if (const auto [edge, fresh] = edges.try_emplace(key, Edge{a, b, normal, -normal}); !fresh) {
                    edge->second.right = normal;
                }
            }
        }
    }
    std::vector<Edge> creases;
    for (const auto& [key, edge] : edges) {
        if (glm::dot(edge.left, edge.right) < 0.99999F) creases.push_back(edge);
    }
    return creases;
}

/// The vertices that reach farthest in directions spread over a sphere.
std::vector<glm::vec3> extremes(const Mesh& mesh, const glm::vec3& size) {
    std::vector<glm::vec3> points;
    for (int step = 0; step < kHullDirections; ++step) {
        const double height = 1 - ((2.0 * step + 1) / kHullDirections);
        const double radius = std::sqrt(1 - (height * height));
        const double angle = (step * 2.399963) + 0.1; // the golden angle
        const glm::vec3 direction = glm::vec3(std::cos(angle) * radius, height, std::sin(angle) * radius) / size;
        const glm::vec3* best = nullptr;
        for (const Primitive& primitive : mesh.primitives) {
            for (const glm::vec3& point : primitive.positions) {
                if (best == nullptr || glm::dot(point - *best, direction) > 0) best = &point;
            }
        }
        if (best != nullptr && std::ranges::find(points, *best) == points.end()) points.push_back(*best);
    }
    return points;
}

/// The points in the plane of three of them if it is a face of the hull, or else none.
Corners face_through(const std::vector<glm::vec3>& points, const glm::vec3& size, std::size_t a, std::size_t b,
                     std::size_t c) {
    constexpr float kThickness = 1e-4F;
    const glm::vec3 normal = glm::normalize(glm::cross((points[b] - points[a]) / size, (points[c] - points[a]) / size));
    Corners face = 0;
    float side = 0;
    for (std::size_t at = 0; at < points.size(); ++at) {
        const float height = glm::dot(normal, (points[at] - points[a]) / size);
        if (std::abs(height) < kThickness) {
            face |= Corners{1} << at;
        } else if (std::exchange(side, height) * height < 0) {
            return 0;
        }
    }
    return face;
}

std::vector<Edge> find_hull(const Mesh& mesh) {
    const glm::vec3 size = glm::max(mesh.bounds.max - mesh.bounds.min, 1e-6F);
    const std::vector<glm::vec3> points = extremes(mesh, size);
    std::set<Corners> faces;
    for (std::size_t a = 0; a < points.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            for (std::size_t c = 0; c < b; ++c) faces.insert(face_through(points, size, a, b, c));
        }
    }
    std::vector<Edge> edges;
    for (auto face = faces.begin(); face != faces.end(); ++face) {
        for (auto other = faces.begin(); other != face; ++other) {
            if (const Corners shared = *face & *other; std::popcount(shared) >= 2) {
                edges.push_back({points[std::countr_zero(shared)], points[std::bit_width(shared) - 1]});
            }
        }
    }
    // A flat mesh has but one face.
    return edges.empty() ? find_creases(mesh) : edges;
}

} // namespace

const std::vector<Edge>& MeshEdges::creases(const std::shared_ptr<const Mesh>& mesh) {
    const auto [entry, fresh] = creases_.try_emplace(mesh);
    if (fresh) entry->second = find_creases(*mesh);
    return entry->second;
}

const std::vector<Edge>& MeshEdges::hull(const std::shared_ptr<const Mesh>& mesh) {
    const auto [entry, fresh] = hulls_.try_emplace(mesh);
    if (fresh) entry->second = find_hull(*mesh);
    return entry->second;
}

void MeshEdges::forget_unused() {
    colliders_.forget_unused();
    for (Cache* cache : {&creases_, &hulls_}) {
        std::erase_if(*cache, [](const auto& entry) { return entry.first.expired(); });
    }
}

std::vector<Edge> MeshEdges::of_box(const Vec3& low, const Vec3& high) {
    std::vector<Edge> edges;
    for (int axis = 0; axis < 3; ++axis) {
        for (const int corner : {0, 1, 2, 3}) {
            Edge edge{low, low};
            for (const auto& [normal, across, far] : {std::tuple(&edge.left, (axis + 1) % 3, corner % 2 == 1),
                                                      std::tuple(&edge.right, (axis + 2) % 3, corner >= 2)}) {
                edge.from[across] = edge.to[across] = far ? high[across] : low[across];
                (*normal)[across] = far ? 1 : -1;
            }
            edge.to[axis] = high[axis];
            edges.push_back(edge);
        }
    }
    return edges;
}

} // namespace carmine
