#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "assets/gltf/accessor.h"

namespace draco {
class Mesh;
} // namespace draco

namespace carmine::gltf {

/// The geometry of a primitive that has the extension KHR_draco_mesh_compression.
class DracoMesh {
public:
    DracoMesh(Document& document, const Field& extension);
    ~DracoMesh();

    /// Three for each triangle.
    std::vector<std::uint32_t> indices() const;
    bool has(const char* attribute) const { return static_cast<bool>(extension_["attributes"][attribute]); }
    /// `index` is the accessor that the primitive gives for this attribute, which describes it but has no bytes.
    Accessor attribute(const char* name, const Field& index) const;

private:
    Document& document_;
    Field extension_;
    std::unique_ptr<draco::Mesh> mesh_;
};

} // namespace carmine::gltf
