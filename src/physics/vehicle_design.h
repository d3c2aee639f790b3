#pragma once

#include "physics/jolt.h"

#include <Jolt/Physics/Body/MassProperties.h>
#include <Jolt/Physics/Vehicle/WheeledVehicleController.h>

#include <vector>

#include "physics/shapes.h"

namespace carmine::sim {

struct Body;
class Wheels;

/// Springs, tyres and brakes to suit a body and its wheels, so that a vehicle of any size and mass drives alike.
struct VehicleDesign {
    /// How one wheel is hung.
    struct Mount {
        JPH::Ref<JPH::WheelSettingsWV> settings;
        /// The length of its suspension when it is where it was authored.
        float authored_length;
        /// The kilograms that it carries.
        float load;
        /// Metres ahead of the fixed wheels, and to the right of the middle.
        float ahead;
        float aside;
        bool steers;
    };

    /// Needs at least one wheel.
    VehicleDesign(const Body& body, const Wheels& wheels, float gravity);

    std::vector<Mount> mounts;
    float wheelbase = 0;
    float smallest_radius = 0;
    JPH::MassProperties mass;
    /// The body together with the space between its wheels.
    ShapeRef outline;
};

} // namespace carmine::sim
