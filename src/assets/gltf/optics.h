#pragma once

#include "assets/gltf/field.h"
#include "world/optics.h"

namespace carmine::gltf {

Lens read_lens(const Field& camera);
Light read_light(const Field& field);

} // namespace carmine::gltf
