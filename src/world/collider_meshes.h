#pragma once

#include <cstddef>
#include <memory>

#include "core/object_id.h"

namespace carmine {

class World;
struct Mesh;

/// The axis of a character's own space that points up: Y, unless it was modelled lying down and turned upright.
int standing_axis(const World& world, ObjectId id);

/// Finds the geometry that colliders are fitted to. Copies of a model share theirs.
class ColliderMeshes {
public:
    ColliderMeshes();
    ~ColliderMeshes();

    /// For an object with a body, in its own space: its mesh, or else those under it, with `collider_size` and
    /// `collider_offset` applied. Null stands for a 1 m cube.
    std::shared_ptr<const Mesh> of(const World& world, ObjectId id);

    std::size_t size() const;
    /// Drops those that nobody holds, or has asked for since the last call.
    void forget_unused();

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace carmine
