#include "physics/level.h"

#include <algorithm>

#include "core/text.h"

namespace carmine {
namespace {

using enum BodyKind;
using enum ColliderKind;

enum class Floor : std::uint8_t { Slab, Boxes, Kinematic, Planes, Blocks, Grid };

/// Its top is at y = 0, from -2 to 20 m along x and z.
void lay(Level& level, Floor floor) {
    if (floor == Floor::Slab || floor == Floor::Grid) {
        const bool slab = floor == Floor::Slab;
        level.add(Static, {.at = {9, slab ? -0.5 : 0, 9},
                           .size = {22, 1, 22},
                           .collider = ColliderKind::Mesh,
                           .mesh = slab ? nullptr : grid_mesh()});
        return;
    }
    const auto plane = grid_mesh();
    const auto wedge = wedge_mesh();
    for (int x = -1; x < 20; ++x) {
        for (int z = -1; z < 20; ++z) {
            if (floor == Floor::Planes) {
                if (x % 7 == 0 && z % 7 == 0) {
                    level.add(
                        Static,
                        {.at = {x + 2, 0, z + 2}, .size = Vec3(7), .collider = ColliderKind::Mesh, .mesh = plane});
                }
            } else if (floor == Floor::Blocks) {
                // Upside down, a wedge is a tile of triangles with sides.
                level.add(Static,
                          {.at = {x, 0, z}, .turn = {180, 0, 0}, .collider = ColliderKind::Mesh, .mesh = wedge});
            } else {
                level.add(floor == Floor::Boxes ? Static : Kinematic, {.at = {x, -0.5, z}});
            }
        }
    }
}

struct Crossing {
    double hop = 0;
    Vec3 end{0};
};

Crossing cross(Floor floor, ColliderKind collider, const Vec3& size, const Vec3& velocity) {
    Level level;
    lay(level, floor);
    const ObjectId body = level.add(Dynamic, {.at = {0.2, size.y / 2, 0.1}, .size = size, .collider = collider});
    level.step(10);
    level.physics.set_velocity(body, velocity);
    Crossing crossing;
    for (int step = 0; step < std::min(90.0, 60 * 17 / glm::length(velocity)); ++step) {
        level.step();
        crossing.hop = std::max(crossing.hop, std::abs(level.at(body).y - (size.y / 2)));
    }
    crossing.end = level.at(body);
    return crossing;
}

TEST(Seams, AreCrossedLikeOneSlab) {
    const std::pair<ColliderKind, Vec3> bodies[] = {
        {Box, Vec3(1)},      {Box, {0.2, 0.1, 0.2}}, {Box, {2.5, 0.5, 2.5}},    {Sphere, Vec3(1)},
        {Sphere, Vec3(0.3)}, {Sphere, Vec3(0.057)},  {Capsule, {0.4, 0.4, 1.5}}};
    for (const auto& [collider, size] : bodies) {
        for (const Vec3& velocity : {Vec3(2, 0, 0), Vec3(8, 0, 0), Vec3(6, 0, 6), Vec3(24, 0, 7)}) {
            const Crossing slab = cross(Floor::Slab, collider, size, velocity);
            for (const Floor floor : {Floor::Boxes, Floor::Kinematic, Floor::Planes, Floor::Blocks, Floor::Grid}) {
                SCOPED_TRACE(concat("floor ", static_cast<int>(floor), ", collider ", static_cast<int>(collider),
                                    " of ", size.x, " m at ", velocity.x, " m/s"));
                const Crossing tiles = cross(floor, collider, size, velocity);
                EXPECT_LT(tiles.hop, 0.005);
                EXPECT_LT(glm::distance(tiles.end, slab.end), 0.02 + (0.03 * glm::length(slab.end)));
            }
        }
    }
}

TEST(Seams, BounceABallStraightBack) {
    for (const double size : {0.057, 0.22, 1.0}) {
        for (const double speed : {3.0, 10.0, 40.0}) {
            for (const double x : {0.0, 0.01, -0.03}) {
                Level level;
                level.add(Static, {.at = {-0.5, -0.5, 0}});
                const ObjectId ball = level.add(
                    Dynamic, {.at = {x, (size / 2) + 0.1, 0}, .size = Vec3(size), .collider = Sphere, .bounce = 0.7});
                level.add(Static, {.at = {0.5, -0.5, 0}});
                level.physics.set_velocity(ball, {0, -speed, 0});
                level.step(6);
                EXPECT_LT(glm::distance(level.physics.velocity(ball), Vec3(0, 0.7 * speed, 0)), 1)
                    << size << " m at " << speed;
                EXPECT_NEAR(level.at(ball).x, x, 0.002) << size << " m at " << speed;
            }
        }
    }
}

TEST(Seams, AreNotKerbsWallsOrLedges) {
    Level level;
    level.add(Static, {.at = {0, -0.5, 0}, .size = {4, 1, 20}});
    level.add(Static, {.at = {4, -0.4, 0}, .size = {4, 1, 2}});
    level.add(
        Static,
        {.at = {2, 0, 4}, .size = Vec3(2), .turn = {0, 0, 90}, .collider = ColliderKind::Mesh, .mesh = grid_mesh()});
    const Vec3 flat(1, 0.2, 1);
    const ObjectId at_kerb = level.add(Dynamic, {.at = {1, 0.1, 0}, .size = flat});
    const ObjectId at_wall = level.add(Dynamic, {.at = {1, 0.1, 4}, .size = flat});
    const ObjectId at_ledge = level.add(Dynamic, {.at = {1, 0.5, -4}, .collider = Sphere});
    for (const ObjectId body : {at_kerb, at_wall, at_ledge}) {
        level.physics.set_velocity(body, {3, 0, 0});
    }
    level.step(120);
    EXPECT_NEAR(level.at(at_kerb).x, 1.5, 0.03);
    EXPECT_NEAR(level.at(at_wall).x, 1.5, 0.03);
    EXPECT_LT(level.at(at_ledge).y, -2);
}

TEST(Balls, RollAlikeAtAnySize) {
    const auto speed_after_rolling = [](double size, double speed) {
        Level level;
        level.add_floor();
        const ObjectId ball = level.add(Dynamic, {.at = {-45, size / 2, 0}, .size = Vec3(size), .collider = Sphere});
        level.physics.set_velocity(ball, {speed, 0, 0});
        level.physics.set_angular_velocity(ball, {0, 0, -glm::degrees(2 * speed / size)});
        level.step(120);
        return (level.at(ball).x + 45) / 2;
    };
    for (const double size : {0.01, 0.057, 0.22, 1.0, 4.0}) {
        for (const double speed : {3.0, 8.0, 20.0}) {
            EXPECT_NEAR(speed_after_rolling(size, speed) / speed, 0.985, 0.01) << size << " m at " << speed;
        }
    }
}

TEST(Presses, PushNothingThroughAFloorOrWall) {
    for (const bool sideways : {false, true}) {
        for (const bool thin : {false, true}) {
            for (const double speed : {0.3, 1.5, 12.0}) {
                for (const double size : {0.15, 0.6}) {
                    Level level;
                    // The press moves against `up`, towards a surface through the origin.
                    const Vec3 up = sideways ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
                    const Vec3 turn(0, 0, sideways ? -90 : 0);
                    level.add(Static, {.at = up * (thin ? 0 : -0.1),
                                       .size = {20, 0.2, 20},
                                       .turn = turn,
                                       .collider = ColliderKind::Mesh,
                                       .mesh = thin ? grid_mesh() : nullptr});
                    if (sideways) {
                        level.add(Static, {.at = {0, -0.5 - (size / 2), 0}, .size = {100, 1, 100}});
                    }
                    const ObjectId press = level.add(Kinematic, {.at = up * 2.5, .size = {4, 0.3, 8}, .turn = turn});
                    std::vector<ObjectId> bodies;
                    const auto put = [&](double height, double z, ColliderKind collider) {
                        bodies.push_back(level.add(
                            Dynamic, {.at = (up * height) + Vec3(0, 0, z), .size = Vec3(size), .collider = collider}));
                    };
                    put(size / 2, 0, Box);
                    put(size / 2, 1, Sphere);
                    put(1.5, 2, Box);
                    put(size / 2, 3.9, Box);
                    for (const double storey : {0.5, 1.5, 2.5}) {
                        put(size * storey, -2, Box);
                    }
                    double lowest = size;
                    level.play((2 * 2.5 / speed) + 1, 60, [&](double time) {
                        level.world.set_position(press, up * std::clamp(std::abs(2.5 - (speed * time)), 0.15, 2.5));
                        for (const ObjectId body : bodies) {
                            // What rides back on the press may be thrown off the level's edge.
                            if (glm::length(level.at(body)) < 8) {
                                lowest = std::min(lowest, glm::dot(level.at(body), up));
                            }
                        }
                    });
                    EXPECT_GT(lowest, size / 8) << sideways << thin << ": " << size << " m at " << speed;
                }
            }
        }
    }
}

TEST(Presses, StillTipASeesawAndSlideABallAlongAWall) {
    Level level;
    level.add_floor();
    level.add(Static, {.at = {0, 0.5, 0}, .size = {0.2, 1, 1}});
    const ObjectId plank = level.add(Dynamic, {.at = {0, 1.1, 0}, .size = {4, 0.2, 1}});
    const ObjectId finger = level.add(Kinematic, {.at = {1.5, 1.5, 0}, .size = Vec3(0.4), .collider = Sphere});
    level.add(Static, {.at = {2, 1, 20}, .size = {0.2, 2, 10}, .turn = {0, 65, 0}});
    const ObjectId ball = level.add(Dynamic, {.at = {0, 0.5, 20}, .collider = Sphere});
    const ObjectId plough = level.add(Kinematic, {.at = {-1, 0.5, 20}, .size = {0.5, 1, 20}});
    level.play(1.5, 60, [&](double time) {
        level.world.set_position(finger, {1.5, std::max(0.9, 1.5 - (2 * time)), 0});
        level.world.set_position(plough, {(2 * time) - 1, 0.5, 20});
        if (time == 0.3) {
            EXPECT_LT((level.world.rotation(plank) * Vec3(1, 0, 0)).y, -0.25);
        }
    });
    EXPECT_GT(level.at(ball).x, 2.7);
}

TEST(Turntables, KeepTheirLoad) {
    for (const double frame_rate : {60.0, 30.0, 144.0}) {
        for (const auto& [rate, radius] : {std::pair(1.0, 4.0), {20.0, 4.0}, {60.0, 2.0}, {-75.0, 2.0}, {150.0, 0.4}}) {
            Level level;
            const ObjectId table = level.add(Kinematic, {.size = {10, 0.4, 10}});
            const ObjectId crate = level.add(Dynamic, {.at = {radius, 0.45, 0}, .size = {1, 0.5, 1}});
            const ObjectId lid = level.add(Dynamic, {.at = {radius + 0.1, 0.8, 0}, .size = {0.5, 0.2, 0.5}});
            const auto on_table = [&](ObjectId id) {
                return glm::conjugate(level.world.rotation(table)) * level.at(id);
            };
            Vec3 crate_at(0);
            Vec3 lid_at(0);
            level.play(60, frame_rate, [&](double time) {
                // It takes two seconds to get up to speed.
                level.world.set_rotation(table, from_euler({0, rate * (time < 2 ? time * time / 4 : time - 1), 0}));
                if (time == 4) {
                    crate_at = on_table(crate);
                    lid_at = on_table(lid);
                }
            });
            EXPECT_LT(glm::distance(on_table(crate), crate_at), 0.02) << rate << " at " << frame_rate;
            EXPECT_LT(glm::distance(on_table(lid), lid_at), 0.02) << rate << " at " << frame_rate;
        }
    }
}

} // namespace
} // namespace carmine
