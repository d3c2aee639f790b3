#pragma once

#include <QMainWindow>

#include <functional>

#include "core/math.h"

class QMenu;
class QToolBar;

namespace carmine {

class Workspace;

/// The editor's window: the docked panels and the menus, around a place for the Scene view.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Workspace& workspace);

    // The Scene view goes in with setCentralWidget, and its tools and Play go here.
    QToolBar& toolbar() { return *toolbar_; }
    QMenu& view_menu() { return *view_menu_; }
    QMenu& play_menu() { return *play_menu_; }

    /// Asks the user, unless the game is trusted already. Says whether its code may now run.
    bool ask_for_trust();

    /// Where in the world the Add menu puts an object.
    std::function<Vec3()> place_for_new = [] { return Vec3(0); };
    /// Called for a double click in the Hierarchy.
    std::function<void()> frame_selection = [] {};

private:
    Workspace& workspace_;
    QToolBar* toolbar_;
    QMenu* view_menu_;
    QMenu* play_menu_;
};

} // namespace carmine
