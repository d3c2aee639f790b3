#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "physics/contact_event.h"
#include "world/properties.h"

namespace carmine {

class Diagnostics;
class World;
struct GameConfig;

namespace sim {
class Simulation;
struct Body;
} // namespace sim

struct RayHit {
    ObjectId object;
    Vec3 point;
    /// Faces the ray.
    Vec3 normal;
    double distance;
};

/// Gives a world's objects their bodies, moves them, and reports what touches. Jolt starts with the first body.
/// Numbers that are not finite throw ArgumentError, and ones too large to simulate are clamped.
class Physics {
public:
    static constexpr std::size_t kMostBodies = 500'000;

    Physics(World& world, const GameConfig& config, Diagnostics& diagnostics);
    ~Physics();
    Physics(const Physics&) = delete;
    Physics& operator=(const Physics&) = delete;

    /// Gives an object the body that its properties ask for, if any. Throws Error past kMostBodies.
    void add(ObjectId id);
    /// Takes any object, before the world destroys it. What it touched gets exit events.
    void remove(ObjectId id);
    /// Removes every body, without events.
    void clear();

    void step(double dt);
    /// Call once a frame, after the scripts and before drawing, with the game time that the frame took.
    /// Kinematic moves and forces made since the last step are spread over that time, whatever the frame rate.
    void end_frame(double dt);
    /// In an order that is the same on every run.
    std::vector<ContactEvent> take_events();

    std::optional<BodyKind> kind(ObjectId id) const;
    /// False for an object without a body.
    bool collider_enabled(ObjectId id) const;
    /// A body without its collider still moves, but touches nothing. Does nothing to an object without a body.
    void set_collider_enabled(ObjectId id, bool enabled);

    /// Of a dynamic body or a character.
    Vec3 velocity(ObjectId id);

    /// These throw Error unless the object has a dynamic body. Angles are in degrees.
    void set_velocity(ObjectId id, const Vec3& velocity);
    Vec3 angular_velocity(ObjectId id);
    void set_angular_velocity(ObjectId id, const Vec3& velocity);
    void add_impulse(ObjectId id, const Vec3& impulse);
    void add_force(ObjectId id, const Vec3& force);
    void add_torque(ObjectId id, const Vec3& torque);
    double mass(ObjectId id);
    void set_mass(ObjectId id, double mass);

    /// These throw Error unless the object is a character.
    void move(ObjectId id, const Vec3& velocity);
    void jump(ObjectId id, double speed);
    bool grounded(ObjectId id);

    /// The nearest solid body along a ray, leaving out the `ignored` objects and their descendants.
    std::optional<RayHit> raycast(const Vec3& origin, const Vec3& direction, double reach,
                                  std::span<const ObjectId> ignored = {});

private:
    sim::Body* find(ObjectId id) const;
    /// These first bring the simulation up to date with the world.
    sim::Body& dynamic_body(ObjectId id);
    sim::Body& character_body(ObjectId id);

    World& world_;
    const GameConfig& config_;
    Diagnostics& diagnostics_;
    std::unique_ptr<sim::Simulation> simulation_;
};

} // namespace carmine
