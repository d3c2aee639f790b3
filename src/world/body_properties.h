#pragma once

#include "core/json.h"
#include "core/object_id.h"

namespace carmine {

class World;

/// Puts `values`, whose keys are in lower case, in the place of all that an object's properties say of its body.
/// False if they say the same already. Values that cannot be used are ignored.
bool replace_body_properties(World& world, ObjectId id, const Json& values);

} // namespace carmine
