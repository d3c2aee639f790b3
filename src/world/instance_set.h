#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/math.h"
#include "world/mesh.h"

namespace carmine {

/// Where the copies of one mesh stand, grouped by neighbourhood so that whole groups can be culled.
class InstanceSet {
public:
    /// The upper rows of a copy's matrix.
    using Place = std::array<glm::vec4, 3>;

    struct Cell {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        /// Around the meshes of its copies.
        Bounds bounds;
        /// All of its copies are mirrored, or none is.
        bool mirrored = false;
    };

    static Place place_of(const Mat4& matrix);
    static Mat4 matrix_of(const Place& place);

    /// `mesh` is the bounds of the mesh that is copied.
    InstanceSet(std::vector<Place> places, const Bounds& mesh);

    std::size_t size() const { return places_.size(); }
    std::span<const Place> places() const { return places_; }
    std::span<const Place> places(const Cell& cell) const { return places().subspan(cell.first, cell.count); }
    std::span<const Cell> cells() const { return cells_; }

private:
    void divide(std::span<Place> places, const Bounds& mesh, bool mirrored);

    std::vector<Place> places_;
    std::vector<Cell> cells_;
};

} // namespace carmine
