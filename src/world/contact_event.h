#pragma once

#include <cstdint>

#include "core/math.h"
#include "core/object_id.h"

namespace carmine {

enum class ContactKind : std::uint8_t { TriggerEnter, TriggerExit, CollisionEnter, CollisionExit };

/// Two objects began or ceased to touch. There is one event for the pair, and `a` is the older object.
struct ContactEvent {
    ContactKind kind;
    ObjectId a;
    ObjectId b;
    /// Where they first touched, also in the event for leaving.
    Vec3 point;
    /// From b to a.
    Vec3 normal;
    /// b's velocity minus a's. On entering, from before the impact.
    Vec3 relative_velocity;
};

} // namespace carmine
