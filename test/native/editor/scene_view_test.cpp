#include <QMimeData>

#include "apps/editor/model/drag_types.h"
#include "assets/image_codec.h"
#include "core/text.h"
#include "editor/scene_case.h"

namespace carmine {
namespace {

constexpr const char* kTwoCubes = R"({"path": "Left", "add": {"shape": "cube"}, "position": [-2, 0, 0]},
                                     {"path": "Right", "add": {"shape": "cube"}, "position": [2, 0, 0]})";

class SceneViews : public SceneCase {
protected:
    QPoint at(const Vec3& point) {
        state().stage();
        const Pixel pixel = state().camera.sight().pixel_of(point).value();
        return QPointF(pixel.x, pixel.y).toPoint();
    }

    /// A point on an arm of the gizmo.
    Vec3 arm(int axis) {
        const Gizmo gizmo = state().gizmo().value();
        return gizmo.center + (gizmo.axes[axis] * (70 * state().camera.sight().pixel_size(gizmo.center)));
    }

    void hold_and_move(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                       Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(&view(), button, keys, from);
        for (const QPointF point : {(from + to) / 2, to}) {
            QMouseEvent motion(QEvent::MouseMove, point, view().mapToGlobal(point), Qt::NoButton, button, keys);
            QApplication::sendEvent(&view(), &motion);
        }
    }

    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) {
        hold_and_move(from, to, button, keys);
        QTest::mouseRelease(&view(), button, keys, to);
    }

    bool drop(const char* type, const char* text, QPoint point) {
        QMimeData data;
        data.setData(type, text);
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&view(), &enter);
        QApplication::sendEvent(&view(), &event);
        return event.isAccepted();
    }

    const Pose& pose(const ObjectKey& key) { return level().document().object(key).pose; }
    Vec3 shown(const ObjectKey& key) {
        const Stage& stage = state().stage();
        return stage.shown().position(stage.shown_id(stage.find(key).value()));
    }
};

TEST_F(SceneViews, ClicksAndBoxesSelect) {
    open(kTwoCubes);
    QTest::mouseClick(&view(), Qt::LeftButton, {}, at({-2, 0, 0}));
    EXPECT_EQ(level().selection(), ObjectKeys{"Left"});
    QTest::mouseClick(&view(), Qt::LeftButton, Qt::ShiftModifier, at({2, 0, 0}));
    EXPECT_EQ(level().selection(), (ObjectKeys{"Left", "Right"}));
    QTest::mouseClick(&view(), Qt::LeftButton, Qt::ControlModifier, at({-2, 0, 0}));
    EXPECT_EQ(level().selection(), ObjectKeys{"Right"});
    QTest::mouseClick(&view(), Qt::LeftButton, {}, {2, 2});
    EXPECT_EQ(level().selection(), ObjectKeys{});
    drag({2, 2}, view().rect().bottomRight());
    EXPECT_EQ(level().selection(), (ObjectKeys{"Left", "Right"}));
    EXPECT_FALSE(level().modified());
}

TEST_F(SceneViews, ADragIsOneStepAndEscapeCallsItOff) {
    open(kTwoCubes);
    level().select({"Left"});
    drag(at(arm(0)), at(arm(0) + Vec3(1.1, 0, 0)), Qt::LeftButton, Qt::ControlModifier);
    EXPECT_EQ(pose("Left").position, Vec3(-1, 0, 0));
    EXPECT_EQ(level().undo_name(), "Move");
    level().undo();
    EXPECT_FALSE(level().modified());

    hold_and_move(at(arm(1)), at(arm(1) + Vec3(0, 1, 0)));
    EXPECT_NEAR(shown("Left").y, 1, 0.05);
    QTest::keyClick(&view(), Qt::Key_Escape);
    QTest::mouseRelease(&view(), Qt::LeftButton);
    EXPECT_EQ(shown("Left"), Vec3(-2, 0, 0));
    EXPECT_FALSE(level().modified());
}

TEST_F(SceneViews, KeysChooseTheToolAndFrameTheSelection) {
    open(kTwoCubes);
    level().select({"Right"});
    view().setFocus();
    QTest::keyClick(&view(), Qt::Key_F);
    EXPECT_EQ(state().camera.pivot(), Vec3(2, 0, 0));
    QTest::keyClick(&view(), Qt::Key_R);
    QTest::keyClick(&view(), Qt::Key_Y);
    drag(at(arm(1)), at((arm(1) * 2.0) - Vec3(2, 0, 0)));
    EXPECT_EQ(pose("Right").scale, Vec3(1, 2, 1));
    QTest::keyClick(&view(), Qt::Key_E);
    EXPECT_EQ(state().settings.tool, GizmoTool::Rotate);
}

TEST_F(SceneViews, ItsKeysWorkFromTheHierarchyButNotFromItsSearch) {
    open(kTwoCubes);
    level().select({"Right"});
    window->object_list().setFocus();
    QTest::keyClick(&window->object_list(), Qt::Key_F);
    EXPECT_EQ(state().camera.pivot(), Vec3(2, 0, 0));
    QWidget* search = window->findChild<QWidget*>("Hierarchy")->findChild<QWidget*>("search");
    search->setFocus();
    QTest::keyClick(search, Qt::Key_R);
    EXPECT_EQ(state().settings.tool, GizmoTool::Move);
}

TEST_F(SceneViews, TheOtherButtonsPanOrbitAndFly) {
    open(kTwoCubes);
    const QPoint before = at(Vec3(0));
    drag({50, 50}, {80, 60}, Qt::MiddleButton);
    EXPECT_EQ(at(Vec3(0)), before + QPoint(30, 10));

    const Eye panned = state().camera.sight().eye;
    drag({50, 50}, {150, 50}, Qt::LeftButton, Qt::AltModifier);
    const Eye turned = state().camera.sight().eye;
    EXPECT_GT(glm::distance(turned.position, panned.position), 1);

    view().setFocus();
    QTest::mousePress(&view(), Qt::RightButton);
    QTest::keyPress(&view(), Qt::Key_E);
    EXPECT_TRUE(
        soon([&] { return glm::dot(state().camera.sight().eye.position - turned.position, turned.axes[1]) > 0.1; }));
    EXPECT_EQ(state().settings.tool, GizmoTool::Move);
}

TEST_F(SceneViews, TakesDroppedScriptsAndPrefabs) {
    game.write("prefabs/tree.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{}], "scenes": [{"nodes": [0]}]})");
    open(kTwoCubes);
    EXPECT_FALSE(drop(kScriptDrag, "spin", {2, 2}));
    EXPECT_TRUE(drop(kScriptDrag, "spin", at({2, 0, 0})));
    EXPECT_EQ(level().selection(), ObjectKeys{"Right"});
    EXPECT_NE(level().document().text().find("spin"), std::string::npos);
    EXPECT_TRUE(drop(kPrefabDrag, "prefabs/tree.gltf", at({0, 0, 2})));
    EXPECT_LT(glm::distance(pose("tree").position, Vec3(0, 0, 2)), 0.05);
}

TEST_F(SceneViews, ALevelOfSpritesOpensFlatAndMovesInWholePixels) {
    game.write("images/red.png", encode_png({1, 1, {255, 0, 0, 255}}));
    open(
        R"({"path": "Hero", "add": {}, "position": [10, 10, 0], "scale": [8, 8, 1], "props": {"sprite": "images/red.png"}})");
    EXPECT_EQ(view().grab().toImage().pixelColor(at({13, 13, 0})), QColor(255, 0, 0));
    QTest::mouseClick(&view(), Qt::LeftButton, {}, at({13, 13, 0}));
    drag(at(arm(1)), at(arm(1) + Vec3(3, 5.2, 0)));
    EXPECT_EQ(pose("Hero").position, Vec3(10, 15, 0));
}

TEST_F(SceneViews, TenThousandObjectsAreNotRebuiltDuringADragNorRedrawnWhileIdle) {
    std::string entries = kTwoCubes;
    for (int number = 0; number < 10'000; ++number) {
        entries += concat(R"(, {"path": "Box)", number, R"(", "add": {"shape": "cube"}})");
    }
    open(entries);
    level().select({"Left"});
    const std::size_t builds = state().builds();
    int redraws = 0;
    state().changed.connect(&view(), [&] { ++redraws; });
    QTest::mouseMove(&view(), at(arm(1)));
    QTest::qWait(50);
    EXPECT_EQ(redraws, 0);

    drag(at(arm(1)), at(arm(1) + Vec3(0, 1, 0)));
    level().edit({"Move", {"Right"}, "typing"},
                 [](LevelDocument& document) { document.set_position("Right", Vec3(7)); });
    EXPECT_EQ(shown("Left"), pose("Left").position);
    EXPECT_NEAR(shown("Left").y, 1, 0.05);
    EXPECT_EQ(shown("Right"), Vec3(7));
    EXPECT_EQ(state().builds(), builds);
    EXPECT_TRUE(soon([&] { return state().builds() > builds; }));
}

} // namespace
} // namespace carmine
