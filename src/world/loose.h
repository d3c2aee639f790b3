#pragma once

#include "core/object_id.h"

namespace carmine {

class World;

/// Makes an object that is in no level until it is activated: it is not listed, and outlives World::clear.
ObjectId create_loose(World& world);
bool is_loose(const World& world, ObjectId id);

} // namespace carmine
