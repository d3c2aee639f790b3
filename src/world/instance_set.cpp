#include "world/instance_set.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>

namespace carmine {

namespace {

/// Smaller cells cull more exactly, and there are more of them to look at.
constexpr std::size_t kLargestCell = 48;

Bounds bounds_around(std::span<const InstanceSet::Place> places, const Bounds& mesh) {
    const glm::vec4 center((mesh.min + mesh.max) * 0.5F, 1);
    const glm::vec4 half((mesh.max - mesh.min) * 0.5F, 0);
    constexpr float kEndless = std::numeric_limits<float>::infinity();
    Bounds bounds{glm::vec3(kEndless), glm::vec3(-kEndless)};
    for (const InstanceSet::Place& place : places) {
        for (int axis = 0; axis < 3; ++axis) {
            const float middle = glm::dot(place[axis], center);
            const float reach = glm::dot(glm::abs(place[axis]), half);
            bounds.min[axis] = std::min(bounds.min[axis], middle - reach);
            bounds.max[axis] = std::max(bounds.max[axis], middle + reach);
        }
    }
    return bounds;
}

} // namespace

InstanceSet::Place InstanceSet::place_of(const Mat4& matrix) {
    const glm::mat4 rows = glm::transpose(matrix);
    return {rows[0], rows[1], rows[2]};
}

Mat4 InstanceSet::matrix_of(const Place& place) {
    return glm::transpose(Mat4(place[0], place[1], place[2], glm::dvec4(0, 0, 0, 1)));
}

InstanceSet::InstanceSet(std::vector<Place> places, const Bounds& mesh) : places_(std::move(places)) {
    const auto is_upright = [](const Place& place) { return glm::determinant(Mat3(matrix_of(place))) >= 0; };
    const auto first_mirrored = std::partition(places_.begin(), places_.end(), is_upright);
    divide({places_.begin(), first_mirrored}, mesh, false);
    divide({first_mirrored, places_.end()}, mesh, true);
}

/// Halves them along their longest side until each part fits in a cell.
void InstanceSet::divide(std::span<Place> places, const Bounds& mesh, bool mirrored) {
    if (places.empty()) {
        return;
    }
    if (places.size() <= kLargestCell) {
        cells_.push_back({static_cast<std::uint32_t>(places.data() - places_.data()),
                          static_cast<std::uint32_t>(places.size()), bounds_around(places, mesh), mirrored});
        return;
    }
    const Bounds origins = bounds_around(places, {});
    const glm::vec3 sides = origins.max - origins.min;
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int index) { return sides[index]; });
    const std::size_t half = places.size() / 2;
    std::ranges::nth_element(places, places.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Place& place) { return place[axis].w; });
    divide(places.first(half), mesh, mirrored);
    divide(places.subspan(half), mesh, mirrored);
}

} // namespace carmine
