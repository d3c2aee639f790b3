#include "apps/editor/window/main_window.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

#include "apps/editor/model/workspace.h"

namespace carmine {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), toolbar_(addToolBar("Tools")), view_menu_(menuBar()->addMenu("&View")),
      play_menu_(menuBar()->addMenu("&Play")) {
    setCentralWidget(new QWidget);
    resize(1280, 720);
}

bool MainWindow::ask_for_trust() {
    if (!workspace_.trusted() && QMessageBox::question(this, "Trust", "Run this game's scripts?") == QMessageBox::Yes) {
        workspace_.trust();
    }
    return workspace_.trusted();
}

} // namespace carmine
