#pragma once

#include <QWidget>

#include <vector>

#include "apps/editor/inspector/form.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace carmine {

class OpenLevel;
class ValueEditor;

/// The widgets of one section. They stay while its rows do, so that a change never takes the focus away.
class SectionView : public QWidget {
public:
    SectionView(OpenLevel& level, FormSection section);

    /// Whether its widgets can show this section.
    bool fits(const FormSection& section) const;
    void show_section(FormSection section);
    /// Hides it and deletes it later, since one of its own widgets may be the cause.
    void retire();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct RowWidgets {
        QLabel* label;
        ValueEditor* editor;
        QToolButton* revert;
        QToolButton* remove;
    };

    QWidget* make_header();
    void add_row(QGridLayout& grid, std::size_t index);

    OpenLevel& level_;
    FormSection section_;
    QLabel* title_;
    QLabel* notes_;
    std::vector<QToolButton*> buttons_;
    std::vector<RowWidgets> rows_;
};

} // namespace carmine
