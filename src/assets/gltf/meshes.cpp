#include "assets/gltf/meshes.h"

#include <glm/common.hpp>

#include "assets/gltf/deformation.h"
#include "assets/gltf/primitive.h"

namespace carmine::gltf {

namespace {

/// From the vertices, since an accessor's own min and max may be wrong.
Bounds bounds_of(const std::vector<Primitive>& primitives) {
    Bounds bounds{primitives[0].positions[0], primitives[0].positions[0]};
    for (const Primitive& primitive : primitives) {
        for (const glm::vec3& position : primitive.positions) {
            bounds = {glm::min(bounds.min, position), glm::max(bounds.max, position)};
        }
    }
    return bounds;
}

} // namespace

std::shared_ptr<const Mesh> Meshes::get(const Field& index) {
    return index ? catalog_.get(index, [&](const Field& field) { return read(field); }) : nullptr;
}

std::shared_ptr<const Mesh> Meshes::read(const Field& field) {
    auto mesh = std::make_shared<Mesh>();
    for (const Field& entry : field["primitives"].items()) {
        Primitive primitive = read_primitive(document_, accessors_, entry);
        primitive.material = materials_.get(entry["material"]);
        if (!primitive.indices.empty()) {
            mesh->primitives.push_back(std::move(primitive));
        }
    }
    if (mesh->primitives.empty()) {
        return nullptr;
    }
    mesh->bounds = bounds_of(mesh->primitives);
    finish_deformation(*mesh, field, document_.budgets().geometry);
    return mesh;
}

} // namespace carmine::gltf
