#pragma once

#include <span>

#include "world/animation_binding.h"

namespace carmine {

// Before its first key and after its last, a curve keeps that key's value.

Vec3 sample_vector(const Curve& curve, double time);
Quat sample_rotation(const Curve& curve, double time);
/// `weights` is as long as the curve is wide.
void sample_weights(const Curve& curve, double time, std::span<float> weights);

} // namespace carmine
