#include "apps/editor/inspector/typing_box.h"

#include <QKeyEvent>

#include "apps/editor/widgets/controls.h"

namespace carmine {

namespace {

constexpr int kPixelsPerStep = 4;

} // namespace

TypingBox::TypingBox() {
    setMinimumWidth(36);
    // A press gives it the focus only after mousePressEvent has seen that it had none.
    setFocusPolicy(Qt::TabFocus);
}

void TypingBox::show_text(const QString& text) {
    model_text_ = text;
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

void TypingBox::stop_typing() {
    setModified(false);
    show_text(QString(model_text_));
}

bool TypingBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && is_history_key(*static_cast<QKeyEvent*>(event))) {
        stop_typing();
        event->ignore();
        return true;
    }
    return QLineEdit::event(event);
}

void TypingBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        stop_typing();
        key == Qt::Key_Escape ? cancelled() : finished();
        selectAll();
    } else if (stepped && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        stop_typing();
        stepped((key == Qt::Key_Up ? 1 : -1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    } else if (!is_history_key(*event)) {
        QLineEdit::keyPressEvent(event);
    }
}

void TypingBox::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    stop_typing();
    finished();
}

void TypingBox::mousePressEvent(QMouseEvent* event) {
    const bool may_drag = stepped && !hasFocus() && event->button() == Qt::LeftButton;
    setFocus(Qt::MouseFocusReason);
    if (may_drag) {
        drag_x_ = event->pos().x();
        dragged_ = false;
    } else {
        QLineEdit::mousePressEvent(event);
    }
}

void TypingBox::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_x_) {
        QLineEdit::mouseMoveEvent(event);
    } else if (const int steps = (event->pos().x() - *drag_x_) / kPixelsPerStep; steps != 0) {
        *drag_x_ += steps * kPixelsPerStep;
        dragged_ = true;
        stepped(steps);
    }
}

void TypingBox::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(drag_x_, std::nullopt)) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (dragged_) {
        clearFocus();
    } else {
        selectAll();
    }
}

} // namespace carmine
