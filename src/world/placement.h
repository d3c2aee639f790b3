#pragma once

#include <optional>

#include "core/math.h"
#include "core/object_id.h"

namespace carmine {

class World;
struct Blueprint;
struct ObjectPlan;

/// Where a new object goes. What is left out stays as it was in the thing that the object is made from.
struct Placement {
    ObjectId parent = kNoObject;
    /// In the world.
    std::optional<Vec3> position;
    /// In the world, in degrees.
    std::optional<Vec3> rotation;
    std::optional<Vec3> scale;
};

// Each gives the new object, or throws Error and leaves the world as it was.

ObjectId create_placed(World& world, const ObjectPlan& plan, const Placement& placement);
/// With no parent given, the copy starts where the original stands in the world.
ObjectId copy_placed(World& world, ObjectId original, const Placement& placement);
/// A blueprint with several roots gets an empty one above them, named after its file.
ObjectId instantiate_placed(World& world, const Blueprint& blueprint, const Placement& placement);

} // namespace carmine
