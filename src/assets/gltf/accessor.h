#pragma once

#include <cstdint>
#include <string_view>

#include "assets/gltf/document.h"

namespace carmine::gltf {

/// Numbered as glTF numbers them.
enum class Component : std::uint16_t { Int8 = 5120, Uint8, Int16, Uint16, Uint32 = 5125, Float };

Component read_component(const Field& field);
std::size_t size_of(Component component);

/// `count` elements of `width` numbers each, all of which lie within `bytes`.
struct Accessor {
    /// Its entry in the file, for messages.
    Field field;
    Component component = Component::Float;
    bool normalized = false;
    std::size_t width = 1;
    std::size_t count = 0;
    std::size_t stride = 0;
    std::string_view bytes;

    /// With everything but `bytes` and `stride`.
    static Accessor describe(const Field& field);

    std::size_t element_size() const { return width * size_of(component); }
    /// Throws Error for a number that is not finite or is absurdly large.
    float number(std::size_t element, std::size_t lane) const;
    /// For an accessor that has passed require_indices.
    std::uint32_t index(std::size_t element) const;

    void require_width(std::size_t least, std::size_t most, std::string_view use) const;
    void require_indices() const;
};

/// A file's accessors, with sparse ones filled in.
class Accessors {
public:
    explicit Accessors(Document& document) : document_(document), catalog_(document.root()["accessors"]) {}

    const Accessor& get(const Field& index);

private:
    Accessor read(const Field& field);
    /// Points `accessor` at the bufferView and byteOffset of `source`.
    void locate(Accessor& accessor, const Field& source);
    void apply_sparse(const Accessor& accessor, const Field& sparse, std::string& dense);

    Document& document_;
    Catalog<Accessor> catalog_;
};

} // namespace carmine::gltf
