#pragma once

#include <QFrame>

#include <functional>
#include <vector>

class QLineEdit;
class QListWidget;

namespace carmine {

class Workspace;

/// The pop-up of Add Component: scripts and bodies, narrowed by typing. It deletes itself when it closes.
class ComponentPicker : public QFrame {
public:
    ComponentPicker(Workspace& workspace, QWidget* parent);

protected:
    /// The keys that move through the list work while the search box has the focus.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void choose(int row);

    Workspace& workspace_;
    QLineEdit* search_;
    QListWidget* list_;
    /// One for each row.
    std::vector<std::function<void()>> actions_;
};

} // namespace carmine
