#include "apps/editor/children/game_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QWindow>

#include <xcb/xcb.h>

namespace carmine {

namespace {

/// Qt's own focus stops at its windows, and a window manager's at those it frames.
void set_input_focus(std::uint64_t window) {
    xcb_connection_t* connection = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    // The window may be gone or hidden by now, and then there is nothing to do.
    xcb_discard_reply(
        connection, xcb_set_input_focus_checked(connection, XCB_INPUT_FOCUS_PARENT, window, XCB_CURRENT_TIME).sequence);
    xcb_flush(connection);
}

} // namespace

bool GameView::available() { return QGuiApplication::platformName() == "xcb"; }

GameView::GameView() {
    setObjectName("game view");
    (new QVBoxLayout(this))->setContentsMargins({});
}

void GameView::adopt(std::uint64_t window) {
    release();
    QWindow* foreign = QWindow::fromWinId(window);
    if (foreign == nullptr) return;
    window_ = window;
    container_ = createWindowContainer(foreign, this);
    layout()->addWidget(container_);
    layout()->activate();
    container_->show();
    qApp->installEventFilter(this);
    // The game must find its window in place before it shows it.
    QGuiApplication::sync();
}

void GameView::release() {
    if (container_ == nullptr) return;
    qApp->removeEventFilter(this);
    delete std::exchange(container_, nullptr);
    window_ = 0;
}

void GameView::give_keyboard() {
    if (container_ != nullptr) set_input_focus(window_);
}

bool GameView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && watched == window()->windowHandle()) {
        set_input_focus(window()->winId());
    }
    return false;
}

} // namespace carmine
