#pragma once

#include "physics/jolt.h"

#include <Jolt/Physics/PhysicsSettings.h>

namespace carmine::sim {

constexpr int kMostThreads = 8;
/// A body that follows its transform faster than this, in metres a second, was teleported and hits nothing on the way.
constexpr double kFastestGlide = 100;

inline JPH::PhysicsSettings solver_settings() {
    JPH::PhysicsSettings settings;
    // At the default of 2 cm, a crate comes to rest visibly inside the floor.
    settings.mPenetrationSlop = 0;
    return settings;
}

} // namespace carmine::sim
