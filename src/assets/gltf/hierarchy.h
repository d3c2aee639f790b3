#pragma once

#include <cstddef>
#include <vector>

#include "assets/gltf/field.h"

namespace carmine::gltf {

/// Which nodes are whose children, by their numbers in the file. It is a forest: no cycles, and one parent at most.
struct Hierarchy {
    /// Those of the file's chosen scene, or else of its first, or else all nodes that have no parent.
    std::vector<std::size_t> roots;
    std::vector<std::vector<std::size_t>> children;
};

Hierarchy read_hierarchy(const Field& root);

} // namespace carmine::gltf
