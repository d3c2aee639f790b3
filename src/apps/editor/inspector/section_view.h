#pragma once

#include <QWidget>

#include <list>
#include <vector>

#include "apps/editor/inspector/form.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace carmine {

class OpenLevel;
class ValueEditor;

/// The widgets of one section. Each row's stay while that row does, so that a change never takes the focus away.
class SectionView : public QWidget {
public:
    SectionView(OpenLevel& level, FormSection section);

    const std::string& id() const { return section_.id; }
    /// Takes a section with the same id.
    void show_section(FormSection section);
    /// Makes Tab go from `previous` through its rows from the top down, and gives the last stop.
    QWidget* follow_in_tab_order(QWidget* previous) const;
    /// Hides it and deletes it later, since one of its own widgets may be the cause.
    void retire();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        FormRow form;
        QLabel* label = nullptr;
        ValueEditor* editor = nullptr;
        QToolButton* revert = nullptr;
        QToolButton* remove = nullptr;

        std::array<QWidget*, 4> widgets() const;
    };

    QWidget* make_header();
    void keep_row_in_use(std::vector<FormRow>& rows) const;
    void take_rows(std::vector<FormRow> rows);
    void make_widgets(Row& row);
    void fit_labels();

    OpenLevel& level_;
    /// Without its rows.
    FormSection section_;
    QLabel* title_;
    QLabel* notes_;
    QGridLayout* grid_;
    std::vector<QToolButton*> buttons_;
    std::list<Row> rows_;
    /// The row that is being typed in or dragged.
    const Row* in_use_ = nullptr;
    Json value_in_use_;
};

} // namespace carmine
