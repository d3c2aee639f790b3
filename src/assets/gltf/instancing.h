#pragma once

#include "assets/gltf/accessor.h"
#include "world/blueprint.h"

namespace carmine::gltf {

/// Gives `plan`, which has its mesh and properties, the copies that the node's EXT_mesh_gpu_instancing asks for.
/// A node with a body gets them joined into one mesh instead, so that every copy collides.
void read_instances(Document& document, Accessors& accessors, const Field& node, ObjectPlan& plan);

} // namespace carmine::gltf
