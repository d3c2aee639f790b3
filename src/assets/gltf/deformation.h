#pragma once

#include <span>

#include "assets/gltf/field.h"
#include "assets/gltf/limits.h"
#include "world/mesh.h"

namespace carmine::gltf {

/// Lays one of the file's sets of joints and weights over a primitive's. Each vertex keeps its four strongest.
void add_influences(Primitive& primitive, std::span<const glm::vec4> joints, std::span<const glm::vec4> weights);
/// Makes the weights add up to 1, and works out how far the joints and morph targets of a mesh reach.
void finish_deformation(Mesh& mesh, const Field& field, Budget& budget);

} // namespace carmine::gltf
