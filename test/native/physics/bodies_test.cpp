#include <limits>

#include "physics/level.h"
#include "world/parts.h"

namespace carmine {
namespace {

using enum BodyKind;
using Bodies = PhysicsTest;
using Colliders = PhysicsTest;
using Rays = PhysicsTest;

constexpr std::array kColliders{ColliderKind::Box, ColliderKind::Sphere, ColliderKind::Capsule, ColliderKind::Convex,
                                ColliderKind::Mesh};

TEST_F(Colliders, EachRestsOnTheFloorAtItsScale) {
    add_floor();
    const auto mesh = box_mesh(Vec3(-1), Vec3(1));
    std::vector<ObjectId> bodies;
    bodies.reserve(kColliders.size());
    for (const ColliderKind collider : kColliders) {
        bodies.push_back(
            add(Dynamic,
                {.at = {5.0 * bodies.size(), 3, 0}, .size = {-0.75, 0.75, 0.75}, .collider = collider, .mesh = mesh}));
    }
    step(180);
    for (const ObjectId body : bodies) {
        EXPECT_NEAR(at(body).y, 0.75, 0.006);
        EXPECT_EQ(world.local(body).scale, Vec3(-0.75, 0.75, 0.75));
    }
}

TEST_F(Colliders, FollowMirroringAndAParentsScale) {
    for (const ColliderKind collider : {ColliderKind::Convex, ColliderKind::Mesh}) {
        const double z = collider == ColliderKind::Mesh ? 0 : 10;
        const ObjectId parent = add({}, {.at = {0, 0, z}, .size = {-4, 2, 4}});
        add(Static, {.collider = collider, .mesh = wedge_mesh(), .parent = parent});
        EXPECT_NEAR(height(-1, z), 1.5, 1e-3);
        world.set_scale(parent, {4, 4, 4});
        EXPECT_NEAR(height(-1, z), 1, 1e-3);
    }
}

TEST_F(Colliders, FollowShear) {
    const ObjectId parent = add({}, {.size = {4, 1, 1}});
    add(Static,
        {.turn = {0, 0, 45}, .collider = ColliderKind::Mesh, .mesh = box_mesh(Vec3(-1), Vec3(1)), .parent = parent});
    EXPECT_NEAR(height(4, 0), std::sqrt(2) - 1, 1e-3);
}

TEST_F(Colliders, AMirroredMeshHoldsBodies) {
    add(Static, {.size = {-40, 1, 40}, .collider = ColliderKind::Mesh, .mesh = wedge_mesh()});
    const ObjectId crate = add(Dynamic, {.at = {0, 2, 0}});
    step(120);
    EXPECT_NEAR(at(crate).y, 1, 0.02);
}

TEST_F(Colliders, APlaneHoldsBodiesFromEitherSide) {
    add(Static, {.size = Vec3(20), .turn = {180, 0, 0}, .collider = ColliderKind::Mesh, .mesh = grid_mesh()});
    const ObjectId crate = add(Dynamic, {.at = {0, 2, 0}});
    step(120);
    EXPECT_NEAR(at(crate).y, 0.5, 0.006);
}

TEST_F(Colliders, AFlatDynamicMeshLiesOnTheFloor) {
    add_floor();
    const ObjectId sheet = add(Dynamic, {.at = {0, 2, 0}, .collider = ColliderKind::Mesh, .mesh = grid_mesh()});
    step(120);
    EXPECT_NEAR(at(sheet).y, 0, 0.012);
}

TEST_F(Colliders, ExtremeScalesAndPlacesStayFinite) {
    add_floor();
    const std::array<std::shared_ptr<const Mesh>, 3> meshes{nullptr, wedge_mesh(), box_mesh({0, 0, 0}, {1, 0, 1})};
    std::vector<ObjectId> ids;
    for (const Vec3& size : {Vec3(0), Vec3(1, 0, 1), Vec3(0, 1, 0), Vec3(1e-30), Vec3(1e300), Vec3(1e6, 1e-6, -1)}) {
        for (const BodyKind kind : {Static, Dynamic, Kinematic, Character, Trigger}) {
            for (const ColliderKind collider : kColliders) {
                ids.push_back(
                    add(kind, {.at = {0, 1, 0}, .size = size, .collider = collider, .mesh = meshes[ids.size() % 3]}));
            }
        }
        step(3);
        world.set_position(ids.back(), Vec3(1e300));
        step();
        for (const ObjectId id : std::exchange(ids, {})) {
            EXPECT_TRUE(is_finite(at(id)));
            destroy(id);
        }
    }
}

TEST_F(Bodies, FallUnderTheGamesGravityAndLagOneStep) {
    config.gravity = 2;
    const ObjectId ball = add(Dynamic);
    step(60);
    EXPECT_NEAR(physics.velocity(ball).y, -2, 1e-4);
    EXPECT_NEAR(world.parts().previous_poses.get(ball).position.y, 2 * kStep, 1e-4);
}

TEST_F(Bodies, StopWhenPlacedButNotWhenTurned) {
    const ObjectId ball = add(Dynamic);
    physics.set_velocity(ball, {3, 0, 0});
    step();
    world.set_rotation(ball, from_euler({0, 90, 0}));
    EXPECT_EQ(physics.velocity(ball).x, 3);
    world.set_position(ball, {0, 9, 0});
    EXPECT_EQ(physics.velocity(ball), Vec3(0));
    EXPECT_EQ(world.parts().previous_poses.get(ball).position, Vec3(0));
    step();
    EXPECT_NEAR(at(ball).y, 9, 0.01);
    EXPECT_NEAR(to_euler(world.rotation(ball)).y, 90, 0.1);
}

TEST_F(Bodies, TakeForcesAtAnyFrameRate) {
    for (const double rate : {30, 60, 144}) {
        const ObjectId ball = add(Dynamic, {.at = {0, 0, rate}, .mass = 2});
        play(1, rate, [&](double) {
            physics.add_force(ball, {6, 0, 0});
            physics.add_torque(ball, {0, 1, 0});
        });
        EXPECT_NEAR(physics.velocity(ball).x, 3, 1e-3);
        EXPECT_NEAR(physics.angular_velocity(ball).y, 168, 2);
    }
}

TEST_F(Bodies, ClampHugeValuesAndRefuseInfiniteOnes) {
    const ObjectId ball = add(Dynamic, {.mass = 1e-6});
    physics.add_impulse(ball, {1e300, 0, 0});
    EXPECT_NEAR(physics.velocity(ball).x, 500, 1e-3);
    physics.add_force(ball, Vec3(1e308));
    physics.add_torque(ball, Vec3(1e308));
    step(2);
    EXPECT_TRUE(is_finite(at(ball)) && is_finite(physics.angular_velocity(ball)));
    EXPECT_THROW(physics.set_velocity(ball, Vec3(std::numeric_limits<double>::infinity())), ArgumentError);
    EXPECT_THROW(physics.set_mass(ball, 0), ArgumentError);
    EXPECT_THROW(physics.jump(ball, 1), Error);
}

TEST_F(Bodies, DoNotPassThroughThinWalls) {
    add(Static, {.at = {10, 0, 0}, .size = {0.05, 50, 50}});
    const ObjectId bullet = add(Dynamic, {.size = Vec3(0.1), .collider = ColliderKind::Sphere});
    physics.set_velocity(bullet, {200, 0, 0});
    step(20);
    EXPECT_LT(at(bullet).x, 10);
}

TEST_F(Bodies, WakeWhenWhatHeldThemGoes) {
    const std::array<std::function<void(ObjectId)>, 4> ways{
        [&](ObjectId shelf) { destroy(shelf); }, [&](ObjectId shelf) { physics.set_collider_enabled(shelf, false); },
        [&](ObjectId shelf) { world.set_position(shelf, {0, 50, 0}); },
        [&](ObjectId shelf) { world.set_scale(shelf, Vec3(0.1)); }};
    double x = 0;
    for (const auto& take_away : ways) {
        const ObjectId shelf = add(Static, {.at = {x += 5, 0, 0}});
        const ObjectId crate = add(Dynamic, {.at = {x, 1, 0}});
        step(90);
        take_away(shelf);
        step(30);
        EXPECT_LT(at(crate).y, 0.6);
        EXPECT_EQ(heard(shelf, crate).substr(0, 2), "+-");
    }
}

TEST_F(Bodies, AreCarriedByAPlainParentButNotByAMovingBody) {
    config.gravity = 0;
    const ObjectId group = add({});
    const ObjectId parent = add(Dynamic, {.parent = group});
    const ObjectId child = add(Dynamic, {.at = {0, 5, 0}, .parent = parent});
    const ObjectId shield = add(Static, {.at = {0.2, 0, 0}, .parent = parent});
    physics.set_velocity(parent, {1, 0, 0});
    step(60);
    EXPECT_NEAR(at(parent).x, 1, 1e-3);
    EXPECT_NEAR(at(child).x, 0, 1e-3);
    EXPECT_EQ(physics.raycast({9, 0, 0}, {-1, 0, 0}, 20)->object, shield);
    world.set_position(group, {0, 0, 7});
    step();
    EXPECT_NEAR(at(parent).z, 7, 1e-3);
    EXPECT_EQ(physics.velocity(parent).x, 1);
}

TEST_F(Bodies, RideAPlatformMovedAtAnyFrameRate) {
    for (const double rate : {24, 30, 45, 60, 75, 144}) {
        Level level;
        const ObjectId platform = level.add(Kinematic, {.at = {0, -0.5, 0}, .size = {8, 1, 8}});
        const ObjectId crate = level.add(Dynamic, {.at = {0, 0.5, 2}});
        const ObjectId walker = level.add_walker();
        level.step(60);
        level.play(5, rate, [&](double time) {
            level.world.set_position(platform, {time, std::cos(time * 1.885) - 1.5, 0});
            EXPECT_TRUE(level.physics.grounded(walker));
            level.height(time, 0);
        });
        level.step(60);
        EXPECT_NEAR(level.at(crate).x, 5, 0.2) << rate;
        EXPECT_NEAR(level.at(walker).x, 5, 0.01) << rate;
        EXPECT_NEAR(level.at(walker).y, level.at(platform).y + 0.5, 0.01) << rate;
        EXPECT_EQ(level.heard(platform, walker), "+") << rate;
        EXPECT_EQ(level.heard(platform, crate), "+") << rate;
    }
}

TEST_F(Bodies, ArePushedByAKinematicOne) {
    add_floor();
    const ObjectId blade = add(Kinematic, {.at = {-2, 1, 0}, .size = {1, 2, 8}});
    const ObjectId crate = add(Dynamic, {.at = {0, 0.5, 2}});
    const ObjectId walker = add_walker();
    step(90);
    play(3, 60, [&](double time) { world.set_position(blade, {(2 * time) - 2, 1, 0}); });
    step();
    EXPECT_NEAR(at(crate).x, 5, 0.1);
    EXPECT_NEAR(at(walker).x, 4.92, 0.05);
    EXPECT_EQ(heard(blade, walker), "+");
}

TEST_F(Bodies, StandInTallTowersAndRestFlush) {
    add_floor();
    const ObjectId crate = add(Dynamic, {.at = {-9, 3, 0}});
    std::vector<std::pair<ObjectId, Vec3>> tops;
    for (const int storeys : {10, 15, 20}) {
        for (int storey = 0; storey < storeys; ++storey) {
            const Vec3 place(storeys + (0.02 * (storey % 3)), storey + 0.5, 0);
            const ObjectId box = add(Dynamic, {.at = place + Vec3(0, 0.01 * storey, 0)});
            if (storey + 1 == storeys) {
                tops.emplace_back(box, place);
            }
        }
    }
    step(900);
    EXPECT_NEAR(at(crate).y, 0.5, 1e-4);
    for (const auto& [top, place] : tops) {
        EXPECT_LT(glm::distance(at(top), place), 0.15) << place.y;
    }
}

TEST_F(Bodies, NumberAHundredThousand) {
    for (int row = 0; row < 400; ++row) {
        for (int column = 0; column < 250; ++column) {
            add(Static, {.at = {2.0 * row, 0, 2.0 * column}});
        }
        // Queries in between make the bodies arrive in many batches.
        ASSERT_NEAR(height(2.0 * row, 0), 0.5, 1e-3);
    }
    const ObjectId crate = add(Dynamic, {.at = {798, 2, 498}});
    step(60);
    EXPECT_NEAR(at(crate).y, 1, 0.006);
    EXPECT_EQ(diagnostics.text, "");
}

TEST_F(Rays, FindTheNearestSolidBody) {
    EXPECT_FALSE(physics.raycast({0, 9, 0}, {0, -1, 0}, 100));
    const ObjectId floor = add_floor();
    const ObjectId walker = add_walker();
    add(Trigger, {.at = {0, 5, 0}});
    const RayHit hit = physics.raycast({0, 9, 0}, {0, -7, 0}, std::numeric_limits<double>::infinity()).value();
    EXPECT_EQ(hit.object, walker);
    EXPECT_NEAR(hit.distance, 7.2, 1e-3);
    EXPECT_NEAR(hit.normal.y, 1, 1e-3);
    EXPECT_EQ(physics.raycast({0, 9, 0}, {0, -1, 0}, 100, {.ignored = {walker}})->object, floor);
    EXPECT_EQ(physics.raycast({0, 1, 0}, {0, -1, 0}, 100)->object, floor);
    EXPECT_FALSE(physics.raycast({0, 9, 0}, {0, -1, 0}, 7));
    EXPECT_THROW(physics.raycast({0, 9, 0}, Vec3(0), 7), ArgumentError);
}

TEST_F(Rays, SeeAKinematicBodyWhereItWasJustPut) {
    const ObjectId lift = add(Kinematic);
    step();
    for (const double y : {1.0, 1.5, 30.0}) {
        world.set_position(lift, {0, y, 0});
        EXPECT_NEAR(height(0, 0), y + 0.5, 1e-3);
    }
    step(3);
    EXPECT_NEAR(height(0, 0), 30.5, 1e-3);
}

} // namespace
} // namespace carmine
