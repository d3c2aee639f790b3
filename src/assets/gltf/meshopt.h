#pragma once

#include <string>
#include <string_view>

#include "assets/gltf/field.h"

namespace carmine::gltf {

class Budget;

/// A buffer view's meshopt extension, under either of its names. Absent when it is not compressed.
Field meshopt_extension(const Field& view);
std::string decode_meshopt(const Field& extension, std::string_view packed, Budget& budget);

} // namespace carmine::gltf
