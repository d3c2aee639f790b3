#include "draw/scene/footprint.h"

#include <algorithm>

#include "world/instance_set.h"
#include "world/parts.h"
#include "world/world.h"

namespace carmine {

namespace {

using Point = glm::dvec2;

Point from_above(const Vec3& point) { return {point.x, point.z}; }

bool is_near(const std::array<Point, 3>& triangle, const Point& point, double margin) {
    int turns = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Point edge = triangle[(i + 1) % 3] - triangle[i];
        const Point offset = point - triangle[i];
        const double along = std::clamp(glm::dot(offset, edge) / std::max(glm::dot(edge, edge), 1e-18), 0.0, 1.0);
        if (glm::distance(offset, edge * along) <= margin) {
            return true;
        }
        turns += static_cast<int>(glm::sign((edge.x * offset.y) - (edge.y * offset.x)));
    }
    return std::abs(turns) == 3;
}

} // namespace

Footprint::Footprint(const Box& area, double margin)
    : corner_(from_above(area.min)), size_(glm::max(from_above(area.max - area.min), 1e-6)), margin_(margin),
      squares_(std::size_t{kSquaresAcross} * kSquaresAcross) {}

void Footprint::add(const World& world, ObjectId root) {
    const Parts& parts = world.parts();
    for (const ObjectId id : world.subtree(root)) {
        const Mat4 matrix = world.matrix(id);
        if (parts.instance_sets.contains(id)) {
            for (const InstanceSet::Place& place : parts.instance_sets.get(id)->places()) {
                add(*parts.meshes.get(id), matrix * InstanceSet::matrix_of(place));
            }
        } else if (parts.meshes.contains(id)) {
            add(*parts.meshes.get(id), matrix);
        } else if (!world.has_children(id)) {
            const Point point = from_above(matrix[3]);
            add({point, point, point});
        }
    }
}

void Footprint::add(const Mesh& mesh, const Mat4& matrix) {
    for (const Primitive& primitive : mesh.primitives) {
        const auto corner = [&](std::size_t i) {
            return from_above(matrix * glm::dvec4(primitive.positions[primitive.indices[i]], 1));
        };
        // A line or a point is a triangle with corners to spare.
        const std::size_t corners = static_cast<std::size_t>(primitive.topology) + 1;
        for (std::size_t i = 0; i + corners <= primitive.indices.size(); i += corners) {
            add({corner(i), corner(i + (corners / 2)), corner(i + corners - 1)});
        }
    }
}

void Footprint::add(const Triangle& triangle) {
    const Point least = glm::min(triangle[0], glm::min(triangle[1], triangle[2])) - margin_;
    const Point most = glm::max(triangle[0], glm::max(triangle[1], triangle[2])) + margin_;
    if (!glm::all(glm::lessThanEqual(least, corner_ + size_)) || !glm::all(glm::greaterThanEqual(most, corner_))) {
        return;
    }
    const glm::ivec2 first = square_at(least);
    const glm::ivec2 last = square_at(most);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            squares_[(row * kSquaresAcross) + column].push_back(triangles_.size());
        }
    }
    triangles_.push_back(triangle);
}

bool Footprint::covers(const Vec3& point) const {
    const glm::ivec2 square = square_at(from_above(point));
    return std::ranges::any_of(squares_[(square.y * kSquaresAcross) + square.x],
                               [&](std::uint32_t i) { return is_near(triangles_[i], from_above(point), margin_); });
}

glm::ivec2 Footprint::square_at(const Point& point) const {
    return glm::clamp((point - corner_) / size_ * double{kSquaresAcross}, 0.0, kSquaresAcross - 1.0);
}

} // namespace carmine
