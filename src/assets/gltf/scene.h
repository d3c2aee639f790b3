#pragma once

#include <vector>

#include "assets/gltf/document.h"
#include "world/blueprint.h"

namespace carmine::gltf {

/// One object for each node of the scene, depth first.
std::vector<ObjectPlan> read_scene(Document& document);

} // namespace carmine::gltf
