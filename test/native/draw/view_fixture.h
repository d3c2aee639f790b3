#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include "assets/shapes.h"
#include "core/game_config.h"
#include "core/game_folder.h"
#include "draw/draw_list.h"
#include "draw/scene/camera_rig.h"
#include "draw/scene/lighting.h"
#include "draw/view.h"
#include "support/recorded_diagnostics.h"
#include "support/scratch_folder.h"
#include "world/blueprint.h"
#include "world/mesh.h"
#include "world/parts.h"
#include "world/properties.h"
#include "world/world.h"

namespace carmine {

/// A world and its view, with a canvas of 1280 by 720.
struct ViewFixture : testing::Test {
    ObjectId add(ObjectPlan plan, ObjectId parent = kNoObject) {
        plan.properties = std::make_shared<const Properties>();
        return world.create(plan, parent);
    }
    ObjectId add_cube(const Vec3& position, const Vec3& scale = Vec3(1)) {
        return add({.pose = {.position = position, .scale = scale}, .mesh = cube});
    }
    /// It looks along -Z.
    ObjectId add_camera(const Vec3& position = Vec3(0), const Lens& lens = {}) {
        return add({.pose = {.position = position}, .lens = lens});
    }
    const SceneList& compose(double behind = 0) { return view.compose({1280, 720}, behind).scene; }

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
    GameConfig config;
    RecordedDiagnostics diagnostics;
    World world;
    View view{world, folder, config, diagnostics};
    CameraRig& camera = view.camera();
    std::shared_ptr<const Mesh> cube = std::make_shared<const Mesh>(make_shape("cube"));
};

inline testing::AssertionResult near(const Vec3& actual, const Vec3& expected, double tolerance = 1e-6) {
    if (std::hypot(actual.x - expected.x, actual.y - expected.y, actual.z - expected.z) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "got " << actual.x << ", " << actual.y << ", " << actual.z;
}

} // namespace carmine
