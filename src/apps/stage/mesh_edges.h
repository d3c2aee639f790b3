#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/math.h"
#include "world/collider_meshes.h"
#include "world/mesh.h"

namespace carmine {

struct Edge {
    glm::vec3 from;
    glm::vec3 to;
    /// The normals of the faces that meet at it. They are opposite at an open border.
    glm::vec3 left{0};
    glm::vec3 right{0};
};

/// The edges of meshes, each found once and kept while its mesh lives.
class MeshEdges {
public:
    /// A larger mesh is given the edges of its bounds.
    static constexpr std::size_t kMostTriangles = 50'000;

    /// Those where the surface bends or ends.
    const std::vector<Edge>& creases(const std::shared_ptr<const Mesh>& mesh);
    /// Those of its convex hull, or for one of very many corners of a hull just inside that. They have no normals.
    const std::vector<Edge>& hull(const std::shared_ptr<const Mesh>& mesh);
    /// Kept here, so that they and their edges last from one picture to the next.
    ColliderMeshes& colliders() { return colliders_; }
    void forget_unused();

    static std::vector<Edge> of_box(const Vec3& low, const Vec3& high);

private:
    using Cache = std::map<std::weak_ptr<const Mesh>, std::vector<Edge>, std::owner_less<>>;

    Cache creases_;
    Cache hulls_;
    ColliderMeshes colliders_;
};

} // namespace carmine
