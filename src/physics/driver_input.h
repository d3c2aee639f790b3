#pragma once

namespace carmine {

/// What a vehicle's driver is doing.
struct DriverInput {
    /// From -1, backwards, to 1.
    double throttle = 0;
    /// From -1, left, to 1.
    double steering = 0;
    /// These go from 0 to 1.
    double brake = 0;
    double handbrake = 0;
};

} // namespace carmine
