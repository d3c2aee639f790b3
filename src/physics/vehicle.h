#pragma once

#include "physics/jolt.h"

#include <memory>
#include <vector>

#include "physics/body.h"
#include "physics/driver_input.h"
#include "physics/wheels.h"

namespace carmine::sim {

class Space;

/// Carries a dynamic body on Jolt's wheeled vehicle. Every wheel has a motor of its own, so there are no gears.
class Vehicle {
public:
    Vehicle(Space& space, World& world, Body& body);
    ~Vehicle();

    void drive(const DriverInput& controls) { controls_ = controls; }
    /// Releases the controls, and stops the body and its wheels dead.
    void stop();
    /// Metres a second, forward.
    float speed() const;
    bool grounded() const;
    /// What sets off triggers: the body and its wheels.
    const JPH::Shape& outline() const;
    /// It has no wheels, and it is no longer likely that a script is about to add them.
    bool lacks_wheels() const;

    /// Its body has a new shape or mass.
    void reshape() { stale_ = true; }
    void before_step(float dt);
    /// Poses the wheels. The vehicle's own object must be in place.
    void after_step(float dt);
    void release_wheels() { wheels_.release(); }

private:
    struct Gear;

    /// How a wheel is shown.
    struct Look {
        float length = 0;
        double roll = 0;
    };

    void rebuild();
    void steer(float dt);
    void power(float dt);

    Space& space_;
    Body& body_;
    Wheels wheels_;
    /// Null without wheels.
    std::unique_ptr<Gear> gear_;
    std::vector<Look> looks_;
    DriverInput controls_;
    /// Follows the controls' steering, at the pace of a driver's hands.
    float steering_ = 0;
    float seconds_without_wheels_ = 0;
    bool stale_ = true;
};

} // namespace carmine::sim
