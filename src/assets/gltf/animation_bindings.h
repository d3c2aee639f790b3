#pragma once

#include <cstddef>
#include <span>

#include "assets/gltf/accessor.h"
#include "world/blueprint.h"

namespace carmine::gltf {

/// Which node an object was made from, and how its pose was turned to move a camera or light up from a child.
struct Origin {
    std::size_t node = 0;
    /// Its parent took this turn, which it undoes.
    Quat parent_turn = kNoRotation;
    Quat own_turn = kNoRotation;
};

/// Reads the skins, morph weights and animations, and gives a binding to each object that has a part in them.
void read_bindings(Document& document, Accessors& accessors, std::span<const Origin> origins,
                   std::span<ObjectPlan> objects);

} // namespace carmine::gltf
