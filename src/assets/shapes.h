#pragma once

#include <string_view>

#include "world/mesh.h"

namespace carmine {

/// A "cube", "sphere", "capsule", "cylinder" or "plane", 1 m across and centred on the origin. The capsule is 2 m
/// tall, and the plane faces up. Throws ArgumentError for another name.
Mesh make_shape(std::string_view name);

} // namespace carmine
