#include "physics/trail.h"

#include <utility>

#include "physics/tuning.h"

namespace carmine::sim {

namespace {

/// Loosely, since a step may follow one frame's moves or several.
bool are_alike(JPH::Vec3Arg one, JPH::Vec3Arg other) {
    const float shorter = std::min(one.Length(), other.Length());
    const float longer = std::max(one.Length(), other.Length());
    return one.Dot(other) > 0.9F * shorter * longer && longer < 3.5F * shorter;
}

} // namespace

JPH::Vec3 Trail::advance(JPH::Vec3Arg centre, std::uint64_t step, double seconds, double steps) {
    const JPH::Vec3 move = centre - std::exchange(centre_, centre);
    const JPH::Vec3 last_move = std::exchange(last_move_, move);
    const std::uint64_t last_step = std::exchange(moved_at_, step);
    // A leap that goes on the same way was the start of a flight, and is made up for.
    if (static_cast<double>(step - last_step) <= steps + 2 && are_alike(move, last_move)) {
        return std::exchange(leapt_, false) ? last_move + move : move;
    }
    leapt_ = last_step == 0 || move.Length() > kFastestGlide * seconds;
    return leapt_ ? JPH::Vec3::sZero() : move;
}

} // namespace carmine::sim
