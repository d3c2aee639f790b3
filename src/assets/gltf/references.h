#pragma once

#include "assets/gltf/field.h"

namespace carmine::gltf {

/// Checks every index and byte range in a file's JSON, whether or not the scene uses it. Reads no buffer.
void check_references(const Field& root);

} // namespace carmine::gltf
