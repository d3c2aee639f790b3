#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace carmine::gltf {

/// The two parts of a file.
struct Container {
    /// UTF-8.
    std::string json;
    /// A .glb's binary chunk, within the bytes given.
    std::optional<std::string_view> binary;
};

/// Tells a .glb from a .gltf by its bytes. Throws Error when it is neither, or is cut short.
Container open_container(std::string_view bytes);

/// Throws Error for an empty file, and for the pointer that Git LFS leaves in place of a file.
void require_content(std::string_view bytes);

} // namespace carmine::gltf
