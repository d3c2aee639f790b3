#include "apps/editor/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

#include "apps/editor/model/console_log.h"
#include "apps/editor/model/qt_text.h"

namespace carmine {

namespace {

QString text_of(const Error& error) {
    return qt(ConsoleEntry{.where = error.where(), .message = error.what()}.heading());
}

/// Leaves Undo and Redo to the level, since the focus often stays here after a search.
class SearchBox : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && is_history_key(*static_cast<QKeyEvent*>(event))) {
            event->ignore();
            return true;
        }
        return QLineEdit::event(event);
    }
};

} // namespace

bool is_history_key(const QKeyEvent& event) {
    return event.modifiers().testFlag(Qt::ControlModifier) && (event.key() == Qt::Key_Z || event.key() == Qt::Key_Y);
}

QLabel* plain_label(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLineEdit* search_box(const QString& hint) {
    auto* box = new SearchBox;
    box->setFocusPolicy(Qt::ClickFocus);
    box->setObjectName("search");
    box->setPlaceholderText(hint);
    box->setClearButtonEnabled(true);
    return box;
}

QToolButton* icon_button(Icon icon, const QString& name, std::function<void()> action) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleName(name);
    button->setToolTip(plain_tip(name));
    button->setIcon(icon_of(icon));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QToolButton::clicked, button, std::move(action));
    return button;
}

QString ask(QWidget* parent, const QString& title, const QString& text, const QStringList& buttons, int usual) {
    QMessageBox box(parent);
    box.setWindowTitle(title);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    for (const QString& caption : buttons) {
        QPushButton* button = box.addButton(caption, QMessageBox::ActionRole);
        button->setObjectName(caption);
        box.setEscapeButton(button);
        if (caption == buttons[usual]) {
            box.setDefaultButton(button);
        }
    }
    box.exec();
    return box.clickedButton() != nullptr ? box.clickedButton()->objectName() : buttons.last();
}

void tell(QWidget* parent, const QString& title, const Error& error) { ask(parent, title, text_of(error), {"OK"}); }

void ask_name(QWidget* parent, const QString& title, const QString& prompt,
              const std::function<void(const std::string&)>& use, const QString& initial) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(380);
    auto* name = new QLineEdit(initial);
    QLabel* problem = plain_label();
    problem->setObjectName("problem");
    problem->setWordWrap(true);
    problem->setStyleSheet("color: " + kErrorColor.name());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{plain_label(prompt), name, problem, buttons}) {
        layout->addWidget(part);
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        try {
            use(name->text().trimmed().toStdString());
            dialog.accept();
        } catch (const Error& error) {
            problem->setText(text_of(error));
            // A window does not grow by itself for text that wraps.
            dialog.resize(std::max(dialog.width(), layout->totalMinimumSize().width()), dialog.height());
            dialog.setFixedHeight(layout->totalHeightForWidth(dialog.width()));
        }
    });
    name->selectAll();
    dialog.exec();
}

} // namespace carmine
