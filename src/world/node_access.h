#pragma once

#include <cstddef>

#include "world/world.h"

namespace carmine {

/// The world's storage as native hooks see it. They read and write poses in place.
struct NodeAccess {
    static constexpr std::size_t kSize = sizeof(World::Node);
    static constexpr std::size_t kId = offsetof(World::Node, id);
    static constexpr std::size_t kParent = offsetof(World::Node, parent);
    static constexpr std::size_t kActive = offsetof(World::Node, active);
    static constexpr std::size_t kVisible = offsetof(World::Node, visible);
    static constexpr std::size_t kWatched = offsetof(World::Node, watched);
    static constexpr std::size_t kHasChildren = offsetof(World::Node, has_children);
    static constexpr std::size_t kPosition = offsetof(World::Node, local) + offsetof(Pose, position);
    static constexpr std::size_t kScale = offsetof(World::Node, local) + offsetof(Pose, scale);

    static const void* nodes(const World& world) { return world.nodes_.data(); }
    static std::size_t count(const World& world) { return world.nodes_.size(); }

    /// From the world to the space of the object's parent.
    template <class Part>
    static Part to_local(const World& world, ObjectId id, const Part& part) {
        return world.to_local(world.parent(id), part);
    }
};

} // namespace carmine
