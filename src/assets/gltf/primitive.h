#pragma once

#include "assets/gltf/accessor.h"
#include "world/mesh.h"

namespace carmine::gltf {

/// The geometry of one of a mesh's primitives, without its material. It has no indices when there is nothing to draw.
Primitive read_primitive(Document& document, Accessors& accessors, const Field& field);

} // namespace carmine::gltf
