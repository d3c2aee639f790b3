#pragma once

#include <string>

#include "assets/gltf/field.h"

namespace carmine::gltf {

bool is_data_uri(const Field& uri);
/// The bytes that a data URI holds.
std::string decode_data_uri(const Field& uri);
/// The file that a URI in the file `from` names, both relative to the game. Throws Error for one outside the game.
std::string linked_path(const Field& uri, const std::string& from);

} // namespace carmine::gltf
