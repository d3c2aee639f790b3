#include <sched.h>

#include "physics/level.h"

namespace carmine {
namespace {

using enum BodyKind;
using Contacts = PhysicsTest;

TEST_F(Contacts, OutlastSleep) {
    const ObjectId floor = add_floor();
    const ObjectId zone = add(Trigger, {.size = Vec3(3)});
    const ObjectId crate = add(Dynamic, {.at = {0, 3, 0}});
    step(240);
    physics.add_impulse(crate, {0.5, 0, 0});
    step(240);
    EXPECT_EQ(heard(floor, crate) + heard(zone, crate), "+(");
    world.set_position(crate, {0, 50, 0});
    step();
    EXPECT_EQ(heard(floor, crate) + heard(zone, crate), "+-()");
    EXPECT_EQ(heard(floor, zone), "");
}

TEST_F(Contacts, DescribeTheImpact) {
    const ObjectId floor = add_floor();
    const ObjectId ball = add(Dynamic, {.at = {2, 5.5, 0}, .collider = ColliderKind::Sphere, .bounce = 0.8});
    step(90);
    ASSERT_EQ(heard(floor, ball), "+-");
    EXPECT_EQ(events[0].a, floor);
    EXPECT_NEAR(events[0].point.x, 2, 0.01);
    EXPECT_NEAR(events[0].normal.y, -1, 0.01);
    EXPECT_NEAR(events[0].relative_velocity.y, -9.9, 0.3);
}

TEST_F(Contacts, AreOneAcrossManyTriangles) {
    const ObjectId floor = add(Static, {.size = Vec3(30), .collider = ColliderKind::Mesh, .mesh = grid_mesh()});
    const ObjectId ball = add(Dynamic, {.at = {-10, 0.6, 3}, .collider = ColliderKind::Sphere});
    const ObjectId walker = add_walker({-10, 0.5, 0});
    physics.set_velocity(ball, {6, 0, 0});
    physics.move(walker, {5, 0, 0});
    step(180);
    EXPECT_GT(at(ball).x, 0);
    EXPECT_NEAR(at(walker).x, 5, 0.05);
    EXPECT_EQ(heard(floor, ball) + heard(floor, walker), "++");
}

TEST_F(Contacts, AMovingTriggerFindsBodiesAtRest) {
    add_floor();
    const std::array things{add(Dynamic, {.at = {2, 0.5, 0}}), add(Kinematic, {.at = {4, 0.5, 0}}),
                            add_walker({6, 0, 0})};
    const ObjectId zone = add(Trigger, {.at = {0, 0.5, 0}});
    step(120);
    play(4, 60, [&](double time) { world.set_position(zone, {2 * time, 0.5, 0}); });
    for (const ObjectId thing : things) {
        EXPECT_EQ(heard(zone, thing), "()");
    }
}

TEST_F(Contacts, ATriggerKeepsAKinematicBodyThatStopsInIt) {
    const ObjectId zone =
        add(Trigger, {.size = Vec3(4), .collider = ColliderKind::Mesh, .mesh = box_mesh(Vec3(-1), Vec3(1))});
    const ObjectId probe = add(Kinematic, {.at = {-8, 0, 0}});
    play(2, 60, [&](double time) { world.set_position(probe, {(4 * time) - 8, 0, 0}); });
    step(120);
    EXPECT_EQ(heard(zone, probe), "(");
    world.set_position(probe, {40, 0, 0});
    step();
    EXPECT_EQ(heard(zone, probe), "()");
}

TEST_F(Contacts, FollowTheColliderAndEndWithTheBody) {
    add_floor();
    const std::array things{add(Dynamic, {.at = {2, 0.5, 0}}), add_walker()};
    step(120);
    const ObjectId zone = add(Trigger, {.size = Vec3(9)});
    for (const bool enabled : {true, false, true}) {
        physics.set_collider_enabled(zone, enabled);
        step();
    }
    destroy(zone);
    step(5);
    for (const ObjectId thing : things) {
        EXPECT_EQ(heard(zone, thing), "()()");
    }
}

TEST_F(Contacts, AFastBodySkipsNoThinTrigger) {
    config.gravity = 0;
    const ObjectId near = add(Trigger, {.at = {10.3, 0, 0}, .size = {0.01, 20, 20}});
    const ObjectId far = add(Trigger, {.at = {10.9, 0, 0}, .size = {0.01, 20, 20}});
    const ObjectId bullet = add(Dynamic, {.size = Vec3(0.1), .collider = ColliderKind::Sphere});
    const ObjectId runner = add_walker({0, 0, 3});
    const ObjectId dart = add(Kinematic, {.at = {0, 0, 6}, .size = Vec3(0.1)});
    const ObjectId jumper = add(Dynamic, {.at = {0, 0, -3}});
    physics.set_velocity(bullet, {400, 0, 0});
    physics.move(runner, {240, 0, 0});
    step();
    world.set_position(jumper, {20, 0, -3});
    play(0.3, 60, [&](double time) { world.set_position(dart, {time * 90, 0, 6}); });
    for (const ObjectId body : {bullet, runner, dart}) {
        EXPECT_EQ(heard(near, body) + heard(far, body), "()()");
    }
    EXPECT_EQ(heard(near, jumper), "");
}

TEST_F(Contacts, ComeTheSameOnAnyNumberOfCores) {
    const auto run = [] {
        Level level;
        level.add_floor();
        for (int index = 0; index < 200; ++index) {
            level.add(Dynamic,
                      {.at = {index % 7 * 1.1, 1 + (index * 0.15), index % 3 * 0.7}, .turn = {index * 1.0, 0, 0}});
        }
        level.step(150);
        std::vector<double> trace;
        for (const ContactEvent& event : level.events) {
            trace.insert(trace.end(), {1.0 * static_cast<int>(event.kind), 1.0 * slot_of(event.a),
                                       1.0 * slot_of(event.b), event.point.x, level.at(event.b).x});
        }
        return trace;
    };
    const std::vector<double> first = run();
    EXPECT_GT(first.size(), 1000U);
    EXPECT_TRUE(first == run());

    cpu_set_t all;
    ASSERT_EQ(sched_getaffinity(0, sizeof all, &all), 0);
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_TRUE(first == run());
    sched_setaffinity(0, sizeof all, &all);
}

} // namespace
} // namespace carmine
