#pragma once

#include <memory>

#include "assets/gltf/accessor.h"
#include "assets/gltf/materials.h"
#include "world/mesh.h"

namespace carmine::gltf {

/// A file's meshes. Nodes that refer to the same one share it.
class Meshes {
public:
    Meshes(Document& document, Accessors& accessors)
        : document_(document), accessors_(accessors), materials_(document), catalog_(document.root()["meshes"]) {}

    /// Null when the index is absent, or the mesh has nothing to draw.
    std::shared_ptr<const Mesh> get(const Field& index);

private:
    std::shared_ptr<const Mesh> read(const Field& field);

    Document& document_;
    Accessors& accessors_;
    Materials materials_;
    Catalog<std::shared_ptr<const Mesh>> catalog_;
};

} // namespace carmine::gltf
