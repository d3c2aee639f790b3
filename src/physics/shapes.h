#pragma once

#include "physics/jolt.h"

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <array>
#include <compare>
#include <map>
#include <memory>

#include "world/collider_meshes.h"
#include "world/properties.h"

namespace carmine::sim {

using ShapeRef = JPH::RefConst<JPH::Shape>;

/// Fits colliders to meshes. Objects with the same mesh, collider and scale share one.
class Shapes {
public:
    /// What to fit the collider of an object to, as it and its descendants are now.
    std::shared_ptr<const Mesh> mesh_for(const World& world, ObjectId id);
    /// `mesh` may be null, for a 1 m cube. `stretch` is what the object's world matrix does besides turning and
    /// moving: scale, mirroring and shear. Always gives a usable shape, however flat the mesh or the scale.
    ShapeRef fit(const std::shared_ptr<const Mesh>& mesh, const BodySettings& settings, const Mat3& stretch);

private:
    struct Key {
        /// Held, so that no other mesh can come to have its address.
        std::shared_ptr<const Mesh> mesh;
        ColliderKind collider;
        /// A character's capsule stands up, and any other lies along the longest side.
        bool upright;
        std::array<float, 9> stretch;

        std::partial_ordering operator<=>(const Key&) const = default;
    };

    ShapeRef shared(const Key& key);
    ShapeRef build(const Key& key);

    std::map<Key, ShapeRef> shapes_;
    std::size_t prune_at_ = 64;
    ColliderMeshes meshes_;
    std::size_t prune_meshes_at_ = 64;
};

} // namespace carmine::sim
