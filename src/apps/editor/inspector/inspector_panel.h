#pragma once

#include <QScrollArea>

#include <vector>

#include "level/level_document.h"

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace carmine {

class SectionView;
class Workspace;

/// The form of the selected objects. A script dropped on it is attached.
class InspectorPanel : public QScrollArea {
public:
    explicit InspectorPanel(Workspace& workspace);

    void add_component();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void add_property();

    Workspace& workspace_;
    std::vector<ObjectKey> shown_;
    QLabel* hint_;
    QVBoxLayout* column_;
    QPushButton* add_;
    std::vector<SectionView*> sections_;
};

} // namespace carmine
