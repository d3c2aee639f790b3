#pragma once

#include "apps/editor/model/game_watcher.h"
#include "apps/editor/scene_panel.h"
#include "apps/editor/window/main_window.h"

namespace carmine {

/// Puts the editor's parts together around one workspace.
class Editor {
public:
    explicit Editor(Workspace& workspace);

    MainWindow& window() { return window_; }
    ScenePanel& scene() { return scene_; }

private:
    GameWatcher watcher_;
    MainWindow window_;
    ScenePanel scene_;
};

} // namespace carmine
