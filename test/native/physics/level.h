#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/game_config.h"
#include "physics/physics.h"
#include "support/recorded_diagnostics.h"
#include "world/world.h"

namespace carmine {

struct Mesh;

constexpr double kStep = 1.0 / 60;

/// A prism 1 m across whose top climbs from -X to +X.
std::shared_ptr<const Mesh> wedge_mesh();
/// A 1 m square that faces up, of many triangles.
std::shared_ptr<const Mesh> grid_mesh();
/// A box of triangles between two corners.
std::shared_ptr<const Mesh> box_mesh(const Vec3& low, const Vec3& high);

struct Thing {
    Vec3 at{0};
    Vec3 size{1};
    Vec3 turn{0};
    ColliderKind collider = ColliderKind::Box;
    std::shared_ptr<const Mesh> mesh;
    ObjectId parent = kNoObject;
    std::optional<double> mass;
    double bounce = 0;
};

/// A world with physics, played the way the frame loop plays it.
struct Level {
    ObjectId add(std::optional<BodyKind> kind, const Thing& thing = {});
    /// Its top is at y = 0.
    ObjectId add_floor();
    /// 1.8 m tall and 0.8 m across, with its origin at its feet.
    ObjectId add_walker(const Vec3& at = Vec3(0));
    void destroy(ObjectId id);

    void step(int frames = 1);
    /// Plays at a frame rate, and calls `update` in each frame with the time so far.
    void play(double seconds, double frame_rate, const std::function<void(double)>& update);

    /// What a pair has heard so far: + and - for a collision, ( and ) for a trigger.
    std::string heard(ObjectId one, ObjectId other) const;
    Vec3 at(ObjectId id) const { return world.position(id); }
    /// The height of the first thing under a point, or -100.
    double height(double x, double z);

    World world;
    GameConfig config;
    RecordedDiagnostics diagnostics;
    Physics physics{world, config, diagnostics};
    std::vector<ContactEvent> events;
};

struct PhysicsTest : testing::Test, Level {};

} // namespace carmine
