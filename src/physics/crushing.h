#pragma once

#include "physics/jolt.h"

#include <Jolt/Physics/Collision/CollideShape.h>

namespace carmine::sim {

class Space;
struct Body;

/// Lets a kinematic body push a dynamic one only as far as there is room behind it, and overlap it for the rest.
/// Nothing can stop the press, so the solver would otherwise force the body through the floor or wall.
/// `hit` is relative to the dynamic body's centre of mass.
void limit_crushing(const Space& space, const Body& body, const Body& press, JPH::CollideShapeResult& hit);

} // namespace carmine::sim
