#pragma once

#include <QLineEdit>

#include <functional>
#include <optional>

namespace carmine {

/// A line edit whose history is the level's: what is typed applies at once, so Undo belongs to the window.
class TypingBox : public QLineEdit {
public:
    TypingBox();

    /// Shows the model's text, or if the user is typing, remembers it for when they stop.
    void show_text(const QString& text);

    std::function<void()> finished;
    std::function<void()> cancelled;
    /// Up, Down and a drag sideways give a number of steps. Only a box of numbers has this.
    std::function<void(int)> stepped;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void stop_typing();

    QString model_text_;
    /// Where a drag that may change the number last was.
    std::optional<int> drag_x_;
    bool dragged_ = false;
};

} // namespace carmine
