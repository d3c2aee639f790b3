#include "apps/editor/scene/scene_tools.h"

#include <QAction>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QToolBar>

#include "apps/editor/scene/scene_view.h"

namespace carmine {

namespace {

struct Tools {
    QAction* add(const QString& name, const QKeySequence& key, const QString& tip,
                 const std::function<void()>& act) const {
        QAction* action = menu.addAction(name);
        action->setObjectName(name);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(tip + " (" + key.toString() + ")");
        view.addAction(action);
        other.addAction(action);
        toolbar.addAction(action);
        QObject::connect(action, &QAction::triggered, &view, [&state = view.state(), act] {
            act();
            state.changed.notify();
        });
        return action;
    }

    void show_checked(QAction* action, const std::function<bool()>& checked) const {
        action->setCheckable(true);
        view.state().changed.connect(action, [=] { action->setChecked(checked()); });
    }

    void add_switch(const QString& name, const QKeySequence& key, const QString& tip, bool& setting) const {
        show_checked(add(name, key, tip, [&setting] { setting = !setting; }), [&setting] { return setting; });
    }

    void add_tool(const QString& name, const QKeySequence& key, GizmoTool tool) const {
        GizmoTool& setting = view.state().settings.tool;
        show_checked(add(name, key, name + " the selection", [&setting, tool] { setting = tool; }),
                     [&setting, tool] { return setting == tool; });
    }

    void separate() const {
        toolbar.addSeparator();
        menu.addSeparator();
    }

    SceneView& view;
    QWidget& other;
    QToolBar& toolbar;
    QMenu& menu;
};

QWidget* make_snap_box(SceneState& state) {
    auto* box = new QDoubleSpinBox;
    box->setToolTip("The step that moves snap to");
    box->setRange(0.01, 1000);
    box->setSingleStep(0.25);
    box->setKeyboardTracking(false);
    const auto length = [&state]() -> double& {
        return state.camera.flat() ? state.settings.flat_snap_length : state.settings.snap_length;
    };
    state.changed.connect(box, [&state, box, length] {
        if (const QString unit = state.camera.flat() ? " px" : " m"; box->suffix() != unit) {
            const QSignalBlocker quiet(box);
            box->setSuffix(unit);
            box->setValue(length());
        }
    });
    QObject::connect(box, &QDoubleSpinBox::valueChanged, &state, [&state, length](double value) {
        length() = value;
        state.changed.notify();
    });
    return box;
}

} // namespace

void add_scene_tools(SceneView& view, QWidget& other, QToolBar& toolbar, QMenu& menu) {
    const Tools tools{view, other, toolbar, menu};
    SceneState& state = view.state();
    menu.addSeparator();
    tools.add_tool("Move", Qt::Key_W, GizmoTool::Move);
    tools.add_tool("Rotate", Qt::Key_E, GizmoTool::Rotate);
    tools.add_tool("Scale", Qt::Key_R, GizmoTool::Scale);
    tools.separate();
    tools.add_switch("Local", Qt::Key_X, "Use the object's own axes", state.settings.local_axes);
    tools.add_switch("Snap", Qt::Key_Y, "Drag in steps; holding Ctrl does the opposite", state.settings.snapping);
    toolbar.addWidget(make_snap_box(state));
    tools.separate();
    tools.show_checked(tools.add("2D", Qt::Key_2, "Show the canvas and its sprites",
                                 [&state] { state.set_flat(!state.camera.flat()); }),
                       [&state] { return state.camera.flat(); });
    tools.add_switch("Grid", Qt::Key_G, "Show the grid", state.settings.grid);
    tools.add_switch("Colliders", Qt::Key_C, "Outline every collider", state.settings.all_colliders);
    tools.add("Frame", Qt::Key_F, "Bring the selection into view", [&state] { state.frame_selection(); });
    state.changed.notify();
}

} // namespace carmine
