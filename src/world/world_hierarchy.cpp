#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "world/world.h"

namespace carmine {

std::vector<ObjectId> World::children(ObjectId id) const {
    std::vector<ObjectId> ids;
    for (ObjectId child = details(id).first_child; child != kNoObject; child = details(child).next_sibling) {
        ids.push_back(child);
    }
    return ids;
}

std::vector<ObjectId> World::subtree(ObjectId id) const {
    std::vector<ObjectId> ids;
    for (ObjectId next = id; next != kNoObject; next = next_within(next, id)) {
        ids.push_back(next);
    }
    return ids;
}

void World::set_parent(ObjectId id, ObjectId parent) {
    if (parent == this->parent(id)) {
        return;
    }
    const Mat3 axes(matrix(id));
    Pose pose{to_local(parent, position(id)), to_local(parent, rotation(id)), local(id).scale};
    // Each axis keeps its length and direction in the world, unless the new parent flattens it.
    const Mat3 unscaled = (parent == kNoObject ? Mat3(1) : Mat3(matrix(parent))) * glm::mat3_cast(pose.rotation);
    for (int axis = 0; axis < 3; ++axis) {
        if (const double unit = glm::length(unscaled[axis]); unit > 1e-12) {
            pose.scale[axis] = std::copysign(glm::length(axes[axis]) / unit, glm::dot(axes[axis], unscaled[axis]));
        }
    }
    relink(id, parent);
    node(id).local = pose;
    // It stayed where it was, so a body keeps its velocity.
    note_change(id, kScaled, kCarried | kScaled);
}

void World::attach(ObjectId id, ObjectId parent) {
    relink(id, parent);
    note_change(id, kCarried | kScaled, kCarried | kScaled);
}

void World::relink(ObjectId id, ObjectId parent) {
    for (ObjectId above = parent; above != kNoObject; above = this->parent(above)) {
        if (above == id) {
            throw ArgumentError(concat(label(id), " cannot be a child of itself or of one of its own children"));
        }
    }
    int deepest = 0;
    for (ObjectId next = id; next != kNoObject; next = next_within(next, id)) {
        deepest = node(next).has_children ? deepest : std::max(deepest, depth(next));
    }
    if (depth(parent) + deepest - depth(id) >= kDeepestHierarchy) {
        throw ArgumentError(concat("objects cannot be nested deeper than ", kDeepestHierarchy));
    }
    unlink(id);
    link(id, parent);
}

void World::link(ObjectId id, ObjectId parent) {
    node(id).parent = parent;
    if (parent == kNoObject) {
        return;
    }
    Details& family = details(parent);
    details(id).previous_sibling = family.last_child;
    (family.last_child == kNoObject ? family.first_child : details(family.last_child).next_sibling) = id;
    family.last_child = id;
    node(parent).has_children = true;
}

void World::unlink(ObjectId id) {
    const ObjectId parent = std::exchange(node(id).parent, kNoObject);
    if (parent == kNoObject) {
        return;
    }
    const ObjectId previous = std::exchange(details(id).previous_sibling, kNoObject);
    const ObjectId next = std::exchange(details(id).next_sibling, kNoObject);
    (previous == kNoObject ? details(parent).first_child : details(previous).next_sibling) = next;
    (next == kNoObject ? details(parent).last_child : details(next).previous_sibling) = previous;
    node(parent).has_children = details(parent).first_child != kNoObject;
}

int World::depth(ObjectId id) const {
    int levels = 0;
    for (; id != kNoObject; id = parent(id)) {
        ++levels;
    }
    return levels;
}

ObjectId World::next_within(ObjectId id, ObjectId root) const {
    if (node(id).has_children) {
        return details(id).first_child;
    }
    while (id != root && details(id).next_sibling == kNoObject) {
        id = parent(id);
    }
    return id == root ? kNoObject : details(id).next_sibling;
}

} // namespace carmine
