#pragma once

#include <QTimer>
#include <QWidget>

#include <array>

#include "apps/editor/model/console_log.h"

class QLineEdit;
class QListView;
class QListWidget;
class QToolButton;

namespace carmine {

class ConsoleFilter;
class Workspace;

/// The game's output and problems. A click on one shows its backtrace and opens its line.
class ConsolePanel : public QWidget {
public:
    explicit ConsolePanel(Workspace& workspace);

private:
    void filter();
    void catch_up();
    void show_detail(const QModelIndex& row);

    Workspace& workspace_;
    ConsoleFilter* filter_;
    QLineEdit* search_;
    /// By ConsoleEntry::Kind.
    std::array<QToolButton*, 3> toggles_{};
    QListView* list_;
    QListWidget* detail_;
    /// A flood of lines is counted and scrolled to a few times a second, not once a line.
    QTimer soon_;
    bool at_end_ = true;
};

} // namespace carmine
