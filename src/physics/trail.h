#pragma once

#include "physics/jolt.h"

#include <cstdint>

namespace carmine::sim {

/// Tells a trigger's moves from its teleports, though scripts make both by setting its transform.
class Trail {
public:
    /// `centre` is where the trigger is made or gets its collider back. Its first move may only put it in place.
    explicit Trail(JPH::Vec3Arg centre) : centre_(centre) {}

    /// Takes where the trigger is in step number `step`, and gives the way that it travelled there, or zero.
    /// Scripts last had the chance to move it `seconds` ago, which is `steps` steps.
    JPH::Vec3 advance(JPH::Vec3Arg centre, std::uint64_t step, double seconds, double steps);

private:
    JPH::Vec3 centre_;
    JPH::Vec3 last_move_ = JPH::Vec3::sZero();
    /// 0 until its first step.
    std::uint64_t moved_at_ = 0;
    /// The last move was taken for a teleport.
    bool leapt_ = false;
};

} // namespace carmine::sim
