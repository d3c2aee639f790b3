#pragma once

#include <QWidget>

#include <cstdint>

namespace carmine {

/// Holds a playing game's window, where the desktop allows it.
class GameView : public QWidget {
public:
    /// Only X11 lets one program's window lie in another's.
    static bool available();

    GameView();

    void adopt(std::uint64_t window);
    void release();
    /// The editor takes the keyboard back at the next click on it.
    void give_keyboard();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* container_ = nullptr;
    std::uint64_t window_ = 0;
};

} // namespace carmine
