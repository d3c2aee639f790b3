#pragma once

#include <gtest/gtest.h>

#include <QTest>

#include "apps/editor/model/workspace.h"
#include "apps/editor/scene/scene_view.h"
#include "apps/editor/scene_panel.h"
#include "apps/editor/window/main_window.h"
#include "support/scratch_folder.h"

namespace carmine {

/// The editor's window with its Scene view and its children, on a game that the test writes.
class SceneCase : public testing::Test {
protected:
    /// Takes the entries of the level file.
    void open(const std::string& entries) {
        ::setenv("XDG_DATA_HOME", home.path().c_str(), 1);
        ::setenv("ALSOFT_DRIVERS", "null", 1);
        ::setenv("SDL_VIDEO_DRIVER", "offscreen", 1);
        game.write("game.json", R"({"window_width": 64, "window_height": 48, "script_budget_ms": 300})");
        game.write("scene.json", R"({"format": 1, "objects": [)" + entries + "]}");
        window.emplace(workspace.emplace(game.path()));
        panel.emplace(*workspace, *window);
        window->show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&*window));
    }

    SceneView& view() { return panel->view(); }
    SceneState& state() { return view().state(); }
    OpenLevel& level() { return workspace->level; }

    static bool soon(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 60'000); }

    /// The Console's first entry that holds `text`, or null.
    const ConsoleEntry* logged(std::string_view text) {
        for (const ConsoleEntry& entry : workspace->console.entries()) {
            if (entry.heading().find(text) != std::string::npos) return &entry;
        }
        return nullptr;
    }

    testing::AssertionResult logs(std::string_view text) {
        testing::AssertionResult result(soon([&] { return logged(text) != nullptr; }));
        for (const ConsoleEntry& entry : workspace->console.entries()) result << "\n" << entry.heading();
        return result;
    }

    ScratchFolder home;
    ScratchFolder game;
    std::optional<Workspace> workspace;
    std::optional<MainWindow> window;
    std::optional<ScenePanel> panel;
};

} // namespace carmine
