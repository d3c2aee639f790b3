#pragma once

#include <memory>

#include "assets/gltf/textures.h"

namespace carmine::gltf {

/// A file's materials.
class Materials {
public:
    explicit Materials(Document& document) : textures_(document), catalog_(document.root()["materials"]) {}

    /// Without an index it is plain and matt, as in Blender, where glTF's own default is a dark metal.
    std::shared_ptr<const Material> get(const Field& index);

private:
    Material read(const Field& field);

    Textures textures_;
    Catalog<std::shared_ptr<const Material>> catalog_;
    std::shared_ptr<const Material> plain_ = std::make_shared<const Material>();
};

} // namespace carmine::gltf
