#pragma once

#include "physics/jolt.h"

#include <Jolt/Physics/PhysicsSettings.h>

namespace carmine::sim {

constexpr int kMostThreads = 8;

inline JPH::PhysicsSettings solver_settings() {
    JPH::PhysicsSettings settings;
    // At the default of 2 cm, a crate comes to rest visibly inside the floor.
    settings.mPenetrationSlop = 0;
    return settings;
}

} // namespace carmine::sim
