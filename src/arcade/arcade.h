#pragma once

#include <vector>

#include "arcade/collisions.h"
#include "arcade/looks.h"
#include "arcade/positions.h"

namespace carmine {

/// What the 2D components keep on the native side, for objects of one world.
class Arcade {
public:
    explicit Arcade(World& world) : world_(world), positions_(world), collisions_(world), looks_(world) {}

    Positions& positions() { return positions_; }
    Collisions& collisions() { return collisions_; }
    Looks& looks() { return looks_; }

    /// In pixels a second.
    void set_velocity(ObjectId id, Shift velocity);
    void remove_velocity(ObjectId id) { velocities_.remove(id); }
    Shift velocity(ObjectId id) const { return velocities_.contains(id) ? velocities_.get(id) : Shift{}; }
    /// Moves each active object that has a velocity.
    void move(double dt);

    /// Call before the world destroys an object.
    void remove(ObjectId id);
    /// Call after the world was cleared.
    void forget_dead();

    /// Notes that nothing refers to an object any more. It touches nothing else, so a garbage collector may call it.
    void abandon(ObjectId id) { abandoned_.push_back(id); }
    /// Destroys the abandoned objects that never came into a level.
    void sweep();

private:
    World& world_;
    Positions positions_;
    Collisions collisions_;
    Looks looks_;
    ObjectMap<Shift> velocities_;
    std::vector<ObjectId> abandoned_;
};

} // namespace carmine
