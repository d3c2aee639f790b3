#pragma once

#include "physics/jolt.h"

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <array>
#include <compare>
#include <map>
#include <memory>

#include "world/properties.h"

namespace carmine {
struct Mesh;
}

namespace carmine::sim {

using ShapeRef = JPH::RefConst<JPH::Shape>;

/// Fits colliders to meshes. Objects with the same mesh, collider and scale share one.
class Shapes {
public:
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
};

} // namespace carmine::sim
