#pragma once

#include "physics/jolt.h"

#include <Jolt/Geometry/Plane.h>
#include <Jolt/Physics/Collision/CollideShape.h>

#include <optional>

namespace carmine::sim {

class Space;
struct Body;

/// Where two pieces of scenery lie flush. Jolt tests each piece alone, and so finds an edge there to trip over.
struct Seam {
    /// What the two make together.
    JPH::Plane surface;
    /// The hit was on a face under that surface, such as the side of a tile.
    bool buried = false;
};

/// The seam that a dynamic body hit, if it was one. Both `hit` and the result are relative to its centre of mass.
std::optional<Seam> find_seam(const Space& space, const Body& body, const JPH::CollideShapeResult& hit);

/// Changes a hit on the edge of a face into the hit that an unbroken surface would give.
void close_seam(const Seam& seam, const Body& body, JPH::CollideShapeResult& hit);

} // namespace carmine::sim
