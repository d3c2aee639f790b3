#include <glm/gtc/quaternion.hpp>

#include "apps/stage/gizmo_drag.h"
#include "apps/stage/guides.h"
#include "apps/stage/picking.h"
#include "assets/image_codec.h"
#include "stage/stage_case.h"
#include "world/parts.h"

namespace carmine {
namespace {

using Cameras = StageCase;

TEST_F(Cameras, OrbitKeepsThePivotAndLookingAroundKeepsTheEye) {
    const Vec3 before = camera.sight().eye.position;
    camera.orbit({100, 20});
    const Vec3 after = camera.sight().eye.position;
    EXPECT_FALSE(near(before, after, 1));
    EXPECT_TRUE(near(Vec3(pixel(Vec3(0)), 0), {320, 180, 0}));
    camera.look_around({100, 20});
    EXPECT_TRUE(near(camera.sight().eye.position, after));
    EXPECT_FALSE(near(camera.pivot(), Vec3(0), 1));
}

TEST_F(Cameras, WhatIsUnderThePointerFollowsAPanAndStaysInAZoom) {
    for (const bool flat : {false, true}) {
        camera.set_flat(flat);
        camera.pan({50, -30});
        EXPECT_TRUE(near(Vec3(pixel(Vec3(0)), 0), {370, 150, 0}));
        camera.zoom(3, {370, 150});
        EXPECT_LT(camera.distance(), 7);
        EXPECT_TRUE(near(Vec3(pixel(Vec3(0)), 0), {370, 150, 0}));
    }
    EXPECT_GT(pixel({0, 1, 0}).y, pixel(Vec3(0)).y) << "the canvas's y runs down";
}

TEST_F(Cameras, FramingShowsAllOfAFarAndLongBox) {
    camera.frame({{900, 0, 0}, {1100, 2, 2}});
    EXPECT_TRUE(camera.sight().contains(pixel({900, 0, 2})));
    EXPECT_TRUE(camera.sight().contains(pixel({1100, 2, 2})));
    EXPECT_GT(glm::distance(pixel({900, 0, 2}), pixel({1100, 2, 2})), 200);
}

TEST_F(Cameras, ALevelIsFramedWithoutItsSea) {
    const std::string sea = R"({"path": "Sea", "add": {"shape": "plane"}, "scale": [2000, 1, 2000]})";
    open(sea);
    EXPECT_EQ(stage.main_bounds().max.x, 1000);
    open(sea + R"(, {"path": "Isle", "add": {"shape": "cube"}, "position": [9, 0, 0]})");
    EXPECT_EQ(stage.main_bounds().max.x, 9.5);
}

class Picking : public StageCase {
protected:
    std::string at(const Vec3& point) {
        const auto found = pick(stage, camera.sight(), pixel(point));
        return found ? stage.key(*found) : "nothing";
    }
};

TEST_F(Picking, GoesByTrianglesAndNotByBounds) {
    open(R"({"path": "Ball", "add": {"shape": "sphere"}, "scale": [-2, 2, 2]},
            {"path": "Floor", "add": {"shape": "plane"}, "position": [0, -2, 0], "scale": [20, 0, 20]})");
    const Vec3 aside = camera.sight().eye.axes[0];
    EXPECT_EQ(at(aside * 0.95), "Ball");
    EXPECT_NE(at(aside * 1.1), "Ball");
    EXPECT_EQ(at({0, 6, 0}), "nothing");
}

TEST_F(Picking, FindsTemplatesAndMarksButNoHiddenMesh) {
    open(R"({"path": "Bullet", "add": {"shape": "cube"}, "props": {"prefab": true}},
            {"path": "Zone", "add": {"shape": "cube"}, "position": [3, 0, 0], "scale": [2, 2, 2], "props": {"visible": false}},
            {"path": "Lamp", "add": {"light": {"type": "point"}}, "position": [-3, 0, 0]})");
    EXPECT_EQ(at({0, 0.4, 0}), "Bullet");
    EXPECT_EQ(at({3, 0, 0}), "Zone");
    EXPECT_EQ(at({3, 0.9, 0}), "nothing");
    EXPECT_EQ(at({-3, 0, 0}), "Lamp");
    EXPECT_EQ(pick_between(stage, camera.sight(), {340, 360}, {0, 0}), (std::vector{index("Bullet"), index("Lamp")}));
}

TEST_F(Picking, LooksThroughTheClearPixelsOfTheFrontSprite) {
    scratch.write("images/half.png", encode_png({2, 1, {255, 0, 0, 255, 0, 0, 0, 0}}));
    open(
        R"({"path": "Front", "add": {}, "position": [0, 0, 5], "scale": [2, 2, 1], "props": {"sprite": "images/half.png"}},
            {"path": "Back", "add": {}, "scale": [4, 4, 1], "props": {"sprite": "images/half.png"}})");
    camera.set_flat(true);
    EXPECT_EQ(at({1, 1, 0}), "Front");
    EXPECT_EQ(at({3, 1, 0}), "Back");
    EXPECT_EQ(at({5, 1, 0}), "nothing");
}

TEST_F(Picking, ADropLandsOnWhatIsThereOrElseOnTheGround) {
    open(R"({"path": "Table", "add": {"shape": "cube"}, "position": [0, 1, 0]})");
    for (const Vec3& point : {Vec3(0.1, 1.5, 0.2), Vec3(3, 0, 1)}) {
        EXPECT_TRUE(near(landing_point(stage, camera.sight(), pixel(point), 10), point));
    }
}

class Gizmos : public StageCase {
protected:
    /// Takes hold at `from` and drags to `to`, which are in arm's lengths from the gizmo's centre.
    GizmoDrag drag(const std::vector<std::size_t>& objects, GizmoTool tool, const Vec3& from, const Vec3& to,
                   const std::optional<Snap>& snap = std::nullopt) {
        const Gizmo gizmo = Gizmo::around(stage, objects, tool, false);
        arm = Gizmo::kReach * camera.sight().pixel_size(gizmo.center);
        const Pixel start = pixel(gizmo.center + (from * arm));
        GizmoDrag drag(stage, objects, gizmo, gizmo.grip_at(camera.sight(), start).value(), camera.sight(), start);
        drag.move_to(pixel(gizmo.center + (to * arm)), snap);
        return drag;
    }

    void open_family(const std::string& scale) {
        open(R"({"path": "A", "add": {}, "rotation": [20, 50, -30], "scale": )" + scale + R"(},
                {"path": "A/B", "add": {}, "rotation": [0, 30, 10], "scale": [1, 1, -1]},
                {"path": "A/B/C", "add": {"shape": "cube"}, "position": [0.1, 0.2, 0], "rotation": [15, 0, 40]})");
    }

    double arm = 0;
};

TEST_F(Gizmos, AMoveFollowsTheWorldsAxisUnderStretchedAndMirroredParents) {
    open_family("[-2, 0.5, 3]");
    const Vec3 before = position("A/B/C");
    GizmoDrag move = drag({index("A/B/C")}, GizmoTool::Move, {0.8, 0, 0}, {1.3, 0, 0});
    EXPECT_TRUE(near(position("A/B/C"), before + Vec3(arm / 2, 0, 0), 0.01));
    EXPECT_NEAR(position("A/B/C").y, before.y, 1e-9);
    move.cancel();
    EXPECT_EQ(position("A/B/C"), before);
}

TEST_F(Gizmos, ASnappedMoveLandsOnTheGridAndLeavesTheOtherAxisAlone) {
    open(R"({"path": "A", "add": {}, "position": [0.13, 0.27, 0.31]})");
    drag({0}, GizmoTool::Move, {0.35, 0, 0.35}, {0.85, 0, 0.6}, Snap{.length = 1});
    EXPECT_TRUE(near(position("A"), {1, 0.27, 1}));
}

TEST_F(Gizmos, ATurnFollowsThePointerUnderMirroredParents) {
    for (const char* scale : {"[2, 2, 2]", "[-2, 2, 2]", "[-2, -2, 2]"}) {
        open_family(scale);
        const Mat4 before = matrix("A/B/C");
        const Vec3 from = glm::normalize(Vec3(1, 0, 1));
        const Quat turn = from_euler({0, 47, 0});
        EXPECT_EQ(drag({index("A/B/C")}, GizmoTool::Rotate, from, turn * from, Snap{}).amount(), Vec3(0, 45, 0));
        for (int axis = 0; axis < 3; ++axis) {
            EXPECT_TRUE(near(matrix("A/B/C")[axis], from_euler({0, 45, 0}) * Vec3(before[axis]))) << scale;
        }
        EXPECT_TRUE(near(position("A/B/C"), before[3]));
    }
}

TEST_F(Gizmos, SeveralTurnAboutTheirMiddleAndAChildOfOneIsOnlyCarried) {
    open(R"({"path": "A", "add": {}, "position": [1, 0, 0]}, {"path": "A/Hat", "add": {}},
            {"path": "B", "add": {}, "position": [-1, 0, 0]})");
    const std::vector<std::size_t> tops = stage.topmost({index("B"), index("A/Hat"), index("A")});
    EXPECT_EQ(tops, (std::vector{index("A"), index("B")}));
    drag(tops, GizmoTool::Rotate, glm::normalize(Vec3(1, 0, 1)), glm::normalize(Vec3(1, 0, -1)));
    EXPECT_TRUE(near(position("A/Hat"), {0, 0, -1}));
    EXPECT_TRUE(near(position("B"), {0, 0, 1}));
}

TEST_F(Gizmos, ScalingKeepsAMirrorAndNeverReachesZero) {
    open(R"({"path": "A", "add": {}, "scale": [1, -3, 1]})");
    EXPECT_TRUE(near(drag({0}, GizmoTool::Scale, {0, -0.5, 0}, {0, -1, 0}).targets()[0].pose.scale, {1, -6, 1}));
    EXPECT_TRUE(near(drag({0}, GizmoTool::Scale, {0.5, 0, 0}, {-1, 0, 0}).targets()[0].pose.scale, {0.01, -6, 1}));
}

using Outlines = StageCase;

TEST_F(Outlines, ACollidersOutlineHasItsShapeAtTheWorldsScale) {
    open(R"({"path": "Ball", "add": {"shape": "cube"}, "scale": [1, 4, 1], "props": {"collider": "sphere"}},
            {"path": "Crate", "add": {"shape": "cube"}, "props": {"body": "dynamic"}})");
    const Eye eye = camera.sight().eye;
    MeshEdges edges;
    Lines lines;
    Guides(eye, edges, lines).collider(stage.shown(), stage.shown_id(index("Ball")));
    ASSERT_FALSE(lines.empty());
    for (const Lines::Line& line : lines.all()) EXPECT_NEAR(glm::length(line.from), 2, 1e-6);
    lines.clear();
    Guides(eye, edges, lines).collider(stage.shown(), stage.shown_id(index("Crate")));
    EXPECT_EQ(lines.all().size(), 12);
    lines.clear();
    Guides(eye, edges, lines).outline(stage.shown(), stage.shown_id(index("Crate")), {});
    EXPECT_EQ(lines.all().size(), 6) << "a cube seen from a corner is a hexagon";
}

TEST_F(Outlines, ACollidersOutlineFollowsTheMeshesUnderItAndItsOwnMeasures) {
    open(R"({"path": "Hut", "add": {}, "props": {"collider": "box"}},
            {"path": "Hut/Walls", "add": {"shape": "cube"}, "position": [0, 2, 0], "scale": [4, 4, 4]},
            {"path": "Zone", "add": {},
             "props": {"body": "trigger", "collider_size": [4, 4, 4], "collider_offset": [0, 2, 0]}})");
    const Eye eye = camera.sight().eye;
    MeshEdges edges;
    for (const char* name : {"Hut", "Zone"}) {
        Lines lines;
        Guides(eye, edges, lines).collider(stage.shown(), stage.shown_id(index(name)));
        EXPECT_EQ(lines.all().size(), 12) << name;
        for (const Lines::Line& line : lines.all()) {
            EXPECT_EQ(glm::abs(Vec3(line.from) - Vec3(0, 2, 0)), Vec3(2)) << name;
        }
    }
}

using Effects = StageCase;

TEST_F(Effects, ShowOnTopOfTheLevelAndYieldToAnEdit) {
    open(R"({"path": "Bob", "add": {"shape": "cube"}})");
    const ToolEffects effects{.changed = {{0, {{0, 2, 0}}, true, Color{255, 0, 0}}}, .made = {{{"sphere"}}}};
    EXPECT_TRUE(stage.show(effects, level.keys));
    stage.show(level);
    EXPECT_EQ(position("Bob"), Vec3(0, 2, 0));
    EXPECT_EQ(stage.authored().position(stage.authored_id(0)), Vec3(0));
    EXPECT_EQ(stage.shown().size(), 2);

    open(R"({"path": "Bob", "add": {"shape": "cube"}, "position": [5, 0, 0]})");
    EXPECT_EQ(position("Bob"), Vec3(5, 0, 0));
    EXPECT_TRUE(stage.show({}, {}));
    EXPECT_FALSE(stage.shown().tint(stage.shown_id(0)));
    EXPECT_EQ(stage.shown().size(), 1);
    EXPECT_FALSE(stage.show({}, {}));
}

} // namespace
} // namespace carmine
