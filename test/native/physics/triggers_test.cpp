#include "physics/level.h"

#include <sched.h>

#include <algorithm>

#include "core/text.h"

namespace carmine {
namespace {

using enum BodyKind;

struct Triggers : PhysicsTest {
    Triggers() { config.gravity = 0; }

    ObjectId add_bullet(const Vec3& at, ObjectId parent = kNoObject) {
        return add(Trigger, {.at = at, .size = Vec3(0.1), .collider = ColliderKind::Sphere, .parent = parent});
    }
};

TEST(FastTriggers, EnterAndLeaveEachBodyOnce) {
    for (const double frame_rate : {60.0, 30.0, 144.0}) {
        for (const double speed : {30.0, 90.0, 400.0}) {
            for (const BodyKind kind : {Dynamic, Kinematic, Character}) {
                Level level;
                level.config.gravity = 0;
                const ObjectId bullet = level.add(Trigger, {.size = Vec3(0.1), .collider = ColliderKind::Sphere});
                const Vec3 heading(0.6, 0, 0.8);
                std::vector<ObjectId> targets(12);
                for (std::size_t index = 0; index < targets.size(); ++index) {
                    targets[index] = level.add(
                        kind, {.at = heading * (0.7 + (1.13 * static_cast<double>(index))), .size = Vec3(0.3)});
                }
                level.play(1, frame_rate,
                           [&](double time) { level.world.set_position(bullet, heading * speed * time); });
                for (const ObjectId target : targets) {
                    EXPECT_EQ(level.heard(bullet, target), "()")
                        << speed << " at " << frame_rate << ": " << level.at(target).x;
                }
            }
        }
    }
}

TEST_F(Triggers, HitFromUnderAFastBody) {
    const ObjectId shell = add(Dynamic, {.size = Vec3(0.1)});
    const ObjectId fuse = add(Trigger, {.at = {0, 10, 0}, .parent = shell});
    const ObjectId target = add(Dynamic, {.at = {11, 1, 0}, .size = Vec3(0.2)});
    physics.set_velocity(shell, {300, 0, 0});
    step(20);
    EXPECT_EQ(heard(fuse, target), "()");
}

TEST_F(Triggers, MeetAFastBodyOnlyWhereBothAre) {
    const ObjectId bullet = add_bullet({0, 0, 0});
    const auto launch = [&](double x, double speed) {
        const ObjectId body = add(Kinematic, {.at = {x, 0, 0}, .size = Vec3(0.2)});
        return [this, body, x, speed](double time) {
            world.set_position(body, {x + (speed * time), 0, 0});
            return body;
        };
    };
    const auto oncoming = launch(20.3, -80);
    const auto overtaken = launch(5.2, 60);
    const auto ahead = launch(0.8, 90);
    const auto behind = launch(-0.8, 90);
    step();
    play(0.5, 60, [&](double time) {
        world.set_position(bullet, {90 * time, 0, 0});
        oncoming(time);
        overtaken(time);
        ahead(time);
        behind(time);
    });
    EXPECT_EQ(heard(bullet, oncoming(0)), "()");
    EXPECT_EQ(heard(bullet, overtaken(0)), "()");
    EXPECT_EQ(heard(bullet, ahead(0)) + heard(bullet, behind(0)), "");
}

TEST_F(Triggers, LeaveABodyThatTheyStopBehind) {
    const ObjectId bullet = add_bullet({0, 0, 0});
    const ObjectId target = add(Dynamic, {.at = {0.7, 0, 0}, .size = Vec3(0.2)});
    step(60);
    world.set_position(bullet, {1.4, 0, 0});
    step(3);
    EXPECT_EQ(heard(bullet, target), "()");
}

TEST_F(Triggers, HitNothingWhenPlacedOrTeleported) {
    const ObjectId target = add(Dynamic, {.at = {0.7, 0, 0}, .size = Vec3(0.2)});
    const ObjectId pickup = add_bullet({0, 0, 0});
    for (const double x : {1.4, -5.0, 5.0, -5.0}) {
        world.set_position(pickup, {x, 0, 0});
        step();
    }
    step(3);
    EXPECT_EQ(heard(pickup, target), "");
}

/// Balls that sleep are struck, and so woken by whichever thread comes first, through a goal line.
std::string goal_events() {
    Level level;
    level.add(Static, {.at = {0, -0.5, 0}, .size = {1000, 1, 100}});
    level.add(Trigger, {.at = {0, 0, -6}, .size = {1000, 20, 0.1}});
    for (const double z : {0.0, 2.4}) {
        for (int index = 0; index < 300; ++index) {
            // Out of their order in space, which is the order that the search trees give.
            const ObjectId ball = level.add(
                Dynamic,
                {.at = {index * 7 % 300, 0.2, z}, .size = Vec3(0.4), .collider = ColliderKind::Sphere, .bounce = 0.9});
            level.physics.set_velocity(ball, {0, 0, z > 0 ? -40 : 0});
        }
        level.step(40);
    }
    std::string trace;
    for (const ContactEvent& event : level.events) {
        trace += concat(static_cast<int>(event.kind), " ", slot_of(event.a), " ", slot_of(event.b), " ", event.point.z,
                        "\n");
    }
    std::vector<std::uint32_t> scorers;
    for (const ContactEvent& event : level.events) {
        if (event.kind == ContactKind::TriggerEnter && slot_of(event.b) < slot_of(event.a) + 301) {
            scorers.push_back(slot_of(event.b));
        }
    }
    EXPECT_EQ(scorers.size(), 300U);
    EXPECT_TRUE(std::ranges::is_sorted(scorers));
    return trace;
}

TEST(Events, OfBodiesWokenTogetherComeInOneOrder) {
    cpu_set_t all;
    ASSERT_EQ(sched_getaffinity(0, sizeof all, &all), 0);
    const std::string first = goal_events();
    cpu_set_t some{};
    for (int core = 0; core < CPU_SETSIZE && CPU_COUNT(&some) < 8; ++core) {
        if (CPU_ISSET(core, &all)) {
            CPU_SET(core, &some);
            EXPECT_EQ(sched_setaffinity(0, sizeof some, &some), 0);
            EXPECT_TRUE(first == goal_events()) << CPU_COUNT(&some) << " cores";
        }
    }
    sched_setaffinity(0, sizeof all, &all);
}

} // namespace
} // namespace carmine
