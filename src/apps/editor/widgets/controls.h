#pragma once

#include <QStringList>

#include <functional>
#include <string>

#include "apps/editor/widgets/theme.h"

class QKeyEvent;
class QLabel;
class QLineEdit;
class QToolButton;
class QWidget;

namespace carmine {

class Error;

/// Whether it is one of the shortcuts of Undo and Redo.
bool is_history_key(const QKeyEvent& event);

// Small widgets and dialogs. None takes its text as markup.

QLabel* plain_label(const QString& text = {});
QLineEdit* search_box(const QString& hint);
/// `name` is its tooltip and its object name.
QToolButton* icon_button(Icon icon, const QString& name, std::function<void()> action);

/// Gives the button that was pressed. Enter presses the one at `usual`, and Escape the last.
QString ask(QWidget* parent, const QString& title, const QString& text, const QStringList& buttons, int usual = 0);
void tell(QWidget* parent, const QString& title, const Error& error);
/// Asks for a name until `use` takes it without throwing Error, or the user gives up.
void ask_name(QWidget* parent, const QString& title, const QString& prompt,
              const std::function<void(const std::string&)>& use, const QString& initial = {});

} // namespace carmine
