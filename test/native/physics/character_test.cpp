#include <algorithm>
#include <array>

#include "physics/level.h"
#include "world/mesh.h"

namespace carmine {
namespace {

using enum BodyKind;
using Characters = PhysicsTest;

TEST_F(Characters, StandWithTheirOriginAtFeetOrCentre) {
    const ObjectId floor = add_floor();
    const ObjectId feet = add_walker();
    const ObjectId centre = add(Character, {.at = {3, 2, 0}, .size = {1, 2, 1}, .collider = ColliderKind::Capsule});
    const ObjectId imported = add(Character, {.at = {6, 1, 0},
                                              .turn = {-90, 0, 0},
                                              .collider = ColliderKind::Capsule,
                                              .mesh = box_mesh({-0.4, -0.4, 0}, {0.4, 0.4, 1.8})});
    EXPECT_TRUE(physics.grounded(feet));
    EXPECT_FALSE(physics.grounded(centre));
    step(120);
    EXPECT_NEAR(at(feet).y, 0, 0.005);
    EXPECT_NEAR(at(centre).y, 1, 0.005);
    EXPECT_NEAR(at(imported).y, 0, 0.005);
    EXPECT_NEAR(height(6, 0), 1.8, 0.005);
    EXPECT_EQ(heard(floor, feet) + heard(floor, centre), "++");
}

TEST_F(Characters, ClimbStepsOfFortyCentimetresAndNoMore) {
    for (const double speed : {1, 4, 9}) {
        for (const double rise : {0.1, 0.3, 0.4, 0.5}) {
            Level level;
            level.add_floor();
            level.add(Static, {.at = {21, rise / 2, 0}, .size = {40, rise, 4}});
            const ObjectId walker = level.add_walker();
            level.physics.move(walker, {speed, 0, 0});
            level.step(150);
            EXPECT_NEAR(level.at(walker).y, rise <= 0.4 ? rise : 0, 0.01) << rise << " m at " << speed;
        }
    }
}

TEST_F(Characters, ClimbAStepWhateverTheirShapeAndApproach) {
    add_floor();
    const ObjectId stair = add(Static, {.at = {21, 0.2, 0}, .size = {40, 0.4, 100}});
    std::vector<ObjectId> walkers;
    for (const ColliderKind collider : {ColliderKind::Capsule, ColliderKind::Box}) {
        for (const double width : {0.3, 0.6, 1.0}) {
            for (const Vec3& velocity : {Vec3(0.3, 0, 0), Vec3(0.4, 0, 1), Vec3(5, 0, 1)}) {
                const Vec3 start(0.8 - (width / 2), 1, (5.0 * walkers.size()) - 48);
                walkers.push_back(add(Character, {.at = start, .size = {width, 2, width}, .collider = collider}));
                physics.move(walkers.back(), velocity);
            }
        }
    }
    play(4, 60, [&](double) {
        EXPECT_TRUE(std::ranges::all_of(walkers, [&](ObjectId walker) { return physics.grounded(walker); }));
    });
    for (const ObjectId walker : walkers) {
        EXPECT_NEAR(at(walker).y, 1.4, 0.01);
        EXPECT_EQ(heard(stair, walker), "+");
    }
}

TEST_F(Characters, ClimbNoHigherForBeingWide) {
    add_floor();
    const auto step = box_mesh({0, 0, -0.5}, {1, 1, 0.5});
    // A second, smaller box in the mesh keeps it from being taken for a plain box.
    Mesh triangles = *step;
    triangles.primitives.push_back(box_mesh({0.4, 0.1, 0}, {0.6, 0.2, 0.1})->primitives.front());
    std::vector<std::pair<ObjectId, double>> walkers;
    for (const auto& mesh : {step, std::make_shared<const Mesh>(triangles)}) {
        for (const double width : {1.0, 1.5, 3.0}) {
            for (const double rise : {0.4, 0.45, 0.6}) {
                const double z = (4.0 * walkers.size()) - 40;
                add(Static, {.at = {2, 0, z}, .size = {40, rise, 3.5}, .collider = ColliderKind::Mesh, .mesh = mesh});
                walkers.emplace_back(
                    add(Character, {.at = {0, 2, z}, .size = {width, 4, width}, .collider = ColliderKind::Capsule}),
                    rise <= 0.4 ? rise : 0);
                physics.move(walkers.back().first, {4, 0, 0});
            }
        }
    }
    Level::step(90);
    for (const auto& [walker, height] : walkers) {
        EXPECT_NEAR(at(walker).y - 2, height, 0.02) << "at z = " << at(walker).z;
    }
}

TEST_F(Characters, StayGroundedUpAndDownStairs) {
    add_floor();
    for (int stair = 1; stair <= 5; ++stair) {
        add(Static, {.at = {5, 0.15 * stair, 0}, .size = {8.0 - stair, 0.3 * stair, 4}});
    }
    const ObjectId walker = add_walker();
    physics.move(walker, {3, 0, 0});
    double highest = 0;
    play(5, 60, [&](double) {
        EXPECT_TRUE(physics.grounded(walker)) << at(walker).x;
        highest = std::max(highest, at(walker).y);
    });
    EXPECT_NEAR(highest, 1.5, 0.01);
    EXPECT_GT(at(walker).x, 11);
}

TEST_F(Characters, ClimbAndHoldSlopesOfFiftyDegreesAndNoMore) {
    for (const double degrees : {30, 50, 56}) {
        Level level;
        level.add_floor();
        const ObjectId ramp = level.add(Static, {.at = {11, 0, 0},
                                                 .size = {20, 20 * std::tan(degrees / 57.29578), 4},
                                                 .collider = ColliderKind::Mesh,
                                                 .mesh = wedge_mesh()});
        const ObjectId walker = level.add_walker();
        level.physics.move(walker, {4, 0, 0});
        level.step(120);
        level.physics.move(walker, Vec3(0));
        const Vec3 stopped = level.at(walker);
        level.step(60);
        EXPECT_EQ(stopped.y > 2, degrees <= 50) << degrees << " " << stopped.y;
        EXPECT_NEAR(level.at(walker).y, degrees <= 50 ? stopped.y : 0, 0.005) << degrees;
        EXPECT_EQ(level.heard(ramp, walker), "+") << degrees;
    }
}

TEST_F(Characters, KeepTheirSpeedAndHeadingOnSlopes) {
    for (const double degrees : {10, 30, 49}) {
        for (const Vec3& velocity :
             {Vec3(6, 0, 0), Vec3(-6, 0, 0), Vec3(0, 0, 6), Vec3(4, 0, 4), Vec3(-1, 0, 0.5), Vec3(-30, 0, 0)}) {
            for (const ColliderKind collider : {ColliderKind::Capsule, ColliderKind::Box}) {
                Level level;
                level.add(Static, {.size = {200, 0.2, 40}, .turn = {0, 0, degrees}});
                const ObjectId walker =
                    level.add(Character, {.at = {0, 2, 0}, .size = {1, 2, 1}, .collider = collider});
                level.step(60);
                const Vec3 start = level.at(walker);
                level.physics.move(walker, velocity);
                level.play(1, 60, [&](double) { ASSERT_TRUE(level.physics.grounded(walker)) << degrees; });
                EXPECT_NEAR(level.at(walker).x - start.x, velocity.x, 0.03) << degrees;
                EXPECT_NEAR(level.at(walker).z - start.z, velocity.z, 0.03) << degrees;
            }
        }
    }
}

TEST_F(Characters, WalkAwayFromASharedSpot) {
    constexpr int kCount = 40;
    for (const ColliderKind collider : {ColliderKind::Capsule, ColliderKind::Box}) {
        Level level;
        level.add_floor();
        std::vector<ObjectId> walkers(kCount);
        for (ObjectId& walker : walkers) {
            walker = level.add(Character, {.at = {0, 1, 0}, .size = {1, 2, 0.5}, .collider = collider});
        }
        level.step(30);
        for (int i = 0; i < kCount; ++i) {
            const double angle = i * 6.2832 / kCount;
            level.physics.move(walkers[i], Vec3(std::sin(angle), 0, std::cos(angle)) * 3.0);
        }
        level.step(120);
        for (const ObjectId walker : walkers) {
            EXPECT_NEAR(std::hypot(level.at(walker).x, level.at(walker).z), 6, 0.3);
            EXPECT_NEAR(level.at(walker).y, 1, 0.01);
        }
    }
}

TEST_F(Characters, WalkOutOfAHeap) {
    add_floor();
    std::vector<ObjectId> walkers;
    for (int i = 0; i < 49; ++i) {
        walkers.push_back(add_walker({0.25 * (i % 7), 0, 0.25 * std::floor(i / 7.0)}));
        physics.move(walkers.back(), Vec3(std::sin(i * 2.4), 0, std::cos(i * 2.4)) * 3.0);
    }
    step(120);
    for (const ObjectId walker : walkers) {
        EXPECT_GT(std::hypot(at(walker).x - 0.75, at(walker).z - 0.75), 3);
    }
}

TEST_F(Characters, InsideEachOtherAreStillBlockedByAThird) {
    add_floor();
    add_walker({3, 0, 0});
    const std::array twins{add_walker(), add_walker()};
    for (const ObjectId twin : twins) {
        physics.move(twin, {4, 0, 0});
    }
    step(120);
    for (const ObjectId twin : twins) {
        EXPECT_NEAR(at(twin).x, 2.18, 0.02);
    }
}

TEST_F(Characters, BlockEachOtherOnceTheyAreApart) {
    add_floor();
    const ObjectId guard = add_walker();
    const ObjectId walker = add_walker();
    physics.move(walker, {4, 0, 0});
    step(30);
    physics.move(walker, {-4, 0, 0});
    step(60);
    EXPECT_NEAR(at(walker).x - at(guard).x, 0.82, 0.02);
}

TEST_F(Characters, JumpInAnArcThatTurningDoesNotCancel) {
    const ObjectId floor = add_floor();
    const ObjectId walker = add_walker();
    step();
    physics.jump(walker, 9.81 / 2);
    world.set_rotation(walker, from_euler({30, 90, 0}));
    step(30);
    EXPECT_NEAR(at(walker).y, 9.81 / 8, 0.005);
    EXPECT_FALSE(physics.grounded(walker));
    step(35);
    EXPECT_TRUE(physics.grounded(walker));
    EXPECT_EQ(heard(floor, walker), "+-+");
    EXPECT_NEAR(events.back().relative_velocity.y, -4.9, 0.2);
}

TEST_F(Characters, RunOffALedgeWithoutADip) {
    add(Static, {.at = {0, -0.5, 0}, .size = {2, 1, 2}});
    const ObjectId walker = add_walker();
    physics.move(walker, {8, 0, 0});
    step(12);
    EXPECT_FALSE(physics.grounded(walker));
    EXPECT_GT(at(walker).y, -0.11);
}

TEST_F(Characters, StopRisingAtACeiling) {
    add_floor();
    const ObjectId ceiling = add(Static, {.at = {0, 2.8, 0}});
    const ObjectId walker = add_walker();
    physics.jump(walker, 10);
    step(30);
    EXPECT_TRUE(physics.grounded(walker));
    EXPECT_EQ(heard(ceiling, walker), "+-");
}

TEST_F(Characters, StopWhenPlaced) {
    add_floor();
    const ObjectId walker = add_walker();
    physics.move(walker, {4, 99, 0});
    step(10);
    EXPECT_NEAR(physics.velocity(walker).x, 4, 1e-3);
    physics.jump(walker, 5);
    world.set_position(walker, {9, 0, 0});
    EXPECT_EQ(physics.velocity(walker), Vec3(0));
    step(10);
    EXPECT_NEAR(at(walker).x, 9, 1e-3);
    EXPECT_NEAR(at(walker).y, 0, 1e-3);
}

TEST_F(Characters, PushCratesButNotBoulders) {
    for (const double mass : {1, 40, 2000}) {
        Level level;
        level.add_floor();
        const ObjectId crate = level.add(Dynamic, {.at = {2, 0.5, 0}, .mass = mass});
        const ObjectId walker = level.add_walker();
        level.step(90);
        level.physics.move(walker, {3, 0, 0});
        level.step(180);
        EXPECT_NEAR(level.at(crate).x, mass < 100 ? 9.6 : 2, 0.5) << mass;
        EXPECT_NEAR(level.at(crate).y, 0.5, 0.01) << mass;
        EXPECT_EQ(level.heard(crate, walker), "+") << mass;
    }
}

TEST_F(Characters, StandOnACrateAndHoldOneUp) {
    add_floor();
    const ObjectId below = add(Dynamic, {.at = {0, 0.5, 0}});
    const ObjectId walker = add_walker({0.3, 1.2, 0});
    const ObjectId above = add(Dynamic, {.at = {0.3, 3.6, 0}});
    step(240);
    EXPECT_NEAR(at(walker).y, 1, 0.01);
    EXPECT_NEAR(at(below).x, 0, 0.01);
    EXPECT_EQ(heard(below, walker), "+");
    EXPECT_EQ(heard(above, walker).substr(0, 1), "+");
}

TEST_F(Characters, BlockEachOther) {
    add_floor();
    const ObjectId guard = add_walker({3, 0, 0});
    const ObjectId walker = add_walker();
    physics.move(walker, {4, 0, 0});
    step(120);
    EXPECT_NEAR(at(walker).x, 2.18, 0.02);
    EXPECT_NEAR(at(guard).x, 3, 0.02);
    EXPECT_NEAR(physics.velocity(walker).x, 0, 0.02);
    destroy(guard);
    EXPECT_EQ(heard(guard, walker), "+-");
}

TEST_F(Characters, RideATurntable) {
    const ObjectId table = add(Kinematic, {.at = {0, -0.5, 0}, .size = {10, 1, 10}});
    const ObjectId walker = add_walker({3, 0, 0});
    play(2, 60, [&](double time) { world.set_rotation(table, from_euler({0, 45 * time, 0})); });
    step(2);
    EXPECT_NEAR(at(walker).x, 0, 0.02);
    EXPECT_NEAR(at(walker).z, -3, 0.02);
}

TEST_F(Characters, LandWhereTheyJumpedOnAMovingPlatform) {
    const ObjectId platform = add(Kinematic, {.at = {0, -0.5, 0}, .size = {2, 1, 2}});
    const ObjectId walker = add_walker();
    play(3, 60, [&](double time) {
        world.set_position(platform, {3 * time, -0.5, 0});
        if (time == 1) {
            physics.jump(walker, 5);
        }
    });
    step(2);
    EXPECT_EQ(heard(platform, walker), "+-+");
    EXPECT_NEAR(at(walker).x, 9, 0.1);
}

} // namespace
} // namespace carmine
