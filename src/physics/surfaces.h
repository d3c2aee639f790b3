#pragma once

#include "physics/jolt.h"

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/ContactListener.h>

// How the contacts that Jolt finds are adjusted before it solves them. All of this runs during its step, on any thread.
namespace carmine::sim {

class Space;

/// Jolt's own test of two bodies, with seams closed and crushing limited.
void collide_bodies(const Space& space, const JPH::Body& first, const JPH::Body& second, JPH::Mat44Arg first_centre,
                    JPH::Mat44Arg second_centre, JPH::CollideShapeSettings& settings,
                    JPH::CollideShapeCollector& collector, const JPH::ShapeFilter& filter);

/// Whether the sweep of a fast body only skims a surface. Stopping there would cost it the rest of its step.
bool only_skims(const Space& space, const JPH::Body& body, const JPH::Body& other, const JPH::CollideShapeResult& hit);

/// Sets how Jolt responds to a contact, whether it is new or goes on.
void adjust_response(const Space& space, const JPH::Body& first, const JPH::Body& second,
                     const JPH::ContactManifold& manifold, JPH::ContactSettings& settings);

} // namespace carmine::sim
