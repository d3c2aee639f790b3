#pragma once

#include <optional>
#include <vector>

#include "core/math.h"
#include "core/object_id.h"

namespace carmine {

class Physics;

/// The height of the highest static collider over or under a point, leaving out `ignored` and their descendants.
std::optional<double> ground_height(Physics& physics, const Vec3& point, std::vector<ObjectId> ignored);

} // namespace carmine
