#pragma once

#include "assets/gltf/accessor.h"
#include "world/animation_binding.h"

namespace carmine::gltf {

struct Origin;

/// One of an animation's samplers, as values of `width` numbers for a channel.
Curve read_curve(Accessors& accessors, Budget& budget, const Field& sampler, TrackKind channel, std::size_t width);
/// Turns a curve as its object's pose was turned.
void reorient(Curve& curve, TrackKind channel, const Origin& origin);

} // namespace carmine::gltf
