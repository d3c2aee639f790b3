#include "arcade/arcade.h"

#include "world/loose.h"

namespace carmine {

void Arcade::set_velocity(ObjectId id, Shift velocity) {
    (velocities_.contains(id) ? velocities_.get(id) : velocities_.emplace(id)) = velocity;
}

void Arcade::move(double dt) {
    for (const auto& [id, velocity] : velocities_.reach()) {
        if (world_.active(id)) {
            positions_.move(id, velocity.x * dt, velocity.y * dt);
            collisions_.glide(id, {velocity.x * dt, velocity.y * dt});
        }
    }
}

void Arcade::remove(ObjectId id) {
    velocities_.remove(id);
    collisions_.remove(id);
    looks_.remove(id);
}

void Arcade::forget_dead() {
    collisions_.forget_dead();
    looks_.forget_dead();
    for (const auto& [id, velocity] : velocities_.each()) {
        if (!world_.alive(id)) {
            velocities_.erase(id);
        }
    }
}

void Arcade::sweep() {
    for (const ObjectId id : abandoned_) {
        if (world_.alive(id) && is_loose(world_, id)) {
            remove(id);
            world_.destroy(id);
        }
    }
    abandoned_.clear();
}

} // namespace carmine
