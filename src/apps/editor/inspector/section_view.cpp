#include "apps/editor/inspector/section_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

#include "apps/editor/inspector/value_editors.h"
#include "apps/editor/model/open_level.h"
#include "apps/editor/model/qt_text.h"
#include "apps/editor/widgets/controls.h"

namespace carmine {

namespace {

constexpr int kLeastLabelWidth = 84;
/// Labels get half of the width beyond this.
constexpr int kWidthForEditors = 330;
constexpr QSize kButtonSize(20, 20);

/// By value, since the call leads to a new section that replaces the one it came from.
template <class... Arguments>
void call(std::function<void(Arguments...)> action, std::type_identity_t<Arguments>... arguments) {
    if (action) {
        action(arguments...);
    }
}

QString label_of(const ScriptField& field) { return qt(field.label.empty() ? field.key : field.label); }

void set_color(QLabel& label, const QColor& color) {
    QPalette palette = label.palette();
    palette.setColor(QPalette::WindowText, color);
    label.setPalette(palette);
}

} // namespace

SectionView::SectionView(OpenLevel& level, FormSection section)
    : level_(level), section_(std::move(section)), title_(plain_label()), notes_(plain_label()) {
    setObjectName(qt(section_.id));
    notes_->setObjectName("notes");
    notes_->setWordWrap(true);
    notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 4, 2, 6);
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, kButtonSize.width());
    grid->addWidget(notes_, 0, 0, 1, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(make_header());
    layout->addLayout(grid);
    for (std::size_t index = 0; index < section_.rows.size(); ++index) {
        add_row(*grid, index);
    }
    show_section(section_);
}

QWidget* SectionView::make_header() {
    auto* header = new QWidget;
    header->setObjectName("section_header");
    header->setFixedHeight(24);
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(8, 0, 4, 0);
    layout->setSpacing(0);
    QFont bold = title_->font();
    bold.setBold(true);
    title_->setFont(bold);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(title_, 1);
    for (const FormButton& button : section_.buttons) {
        buttons_.push_back(icon_button(button.icon, qt(button.name),
                                       [this, index = buttons_.size()] { call(section_.buttons[index].action); }));
        buttons_.back()->setFixedSize(kButtonSize);
        layout->addWidget(buttons_.back());
    }
    return header;
}

void SectionView::add_row(QGridLayout& grid, std::size_t index) {
    const ScriptField& field = section_.rows[index].field;
    const RowWidgets row{
        plain_label(), ValueEditor::make(section_.rows[index]),
        icon_button(Icon::Revert, "Revert " + qt(field.key), [this, index] { call(section_.rows[index].revert); }),
        icon_button(Icon::Remove, "Remove " + qt(field.key), [this, index] { call(section_.rows[index].remove); })};
    row.label->setFixedWidth(kLeastLabelWidth);
    row.revert->setFixedSize(kButtonSize);
    row.remove->setFixedSize(kButtonSize);
    row.editor->setObjectName(qt(field.key));
    row.editor->setAccessibleName(label_of(field));
    row.editor->changed = [this, index](const Json& value) { call(section_.rows[index].set, value); };
    row.editor->finished = [&level = level_] { level.end_gesture(); };
    row.editor->cancelled = [&level = level_] { level.cancel_gesture(); };
    int column = 0;
    for (QWidget* part : std::initializer_list<QWidget*>{row.label, row.editor, row.revert, row.remove}) {
        grid.addWidget(part, static_cast<int>(index) + 1, column++);
    }
    rows_.push_back(row);
}

void SectionView::resizeEvent(QResizeEvent* /*event*/) {
    const int room = kLeastLabelWidth + (std::max(width() - kWidthForEditors, 0) / 2);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i].label->setFixedWidth(room);
        rows_[i].label->setText(fontMetrics().elidedText(label_of(section_.rows[i].field), Qt::ElideRight, room));
    }
}

bool SectionView::fits(const FormSection& section) const {
    return section.id == section_.id &&
           std::ranges::equal(section.rows, section_.rows, {}, &FormRow::field, &FormRow::field);
}

void SectionView::show_section(FormSection section) {
    section_ = std::move(section);
    title_->setText(qt(section_.title));
    QStringList notes;
    for (const Finding& note : section_.notes) {
        notes << qt(note.message);
    }
    const bool has_error = std::ranges::count(section_.notes, Severity::Error, &Finding::severity) > 0;
    notes_->setText(notes.join('\n'));
    notes_->setHidden(notes.isEmpty());
    set_color(*notes_, has_error ? kErrorColor : kWarningColor);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setEnabled(section_.buttons[i].action != nullptr);
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const FormRow& row = section_.rows[i];
        set_color(*rows_[i].label, row.revert ? kChangedColor : kTextColor);
        rows_[i].label->setToolTip(plain_tip(qt(row.field.key + "\n" + row.note).trimmed()));
        rows_[i].editor->show_value(row.value, row.mixed);
        rows_[i].editor->setEnabled(row.set != nullptr);
        rows_[i].revert->setHidden(!row.revert);
        rows_[i].remove->setHidden(!row.remove);
    }
}

void SectionView::retire() {
    setObjectName("");
    for (FormRow& row : section_.rows) {
        row.set = nullptr;
    }
    hide();
    deleteLater();
}

} // namespace carmine
