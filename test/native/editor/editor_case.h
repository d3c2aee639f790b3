#pragma once

#include <gtest/gtest.h>

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>
#include <QTimer>

#include <memory>

#include "apps/editor/model/game_watcher.h"
#include "apps/editor/model/workspace.h"
#include "apps/editor/window/main_window.h"
#include "core/files.h"
#include "support/scratch_folder.h"
#include "world/properties.h"

namespace carmine {

/// The editor's window on a small game, without the Scene view and the child processes.
class EditorCase : public testing::Test {
public:
    static constexpr const char* kLevel = R"({ "format": 1, "objects": [
        { "path": "Crate", "add": { "shape": "cube" }, "position": [1, 0, 0], "props": { "tag": "box" } },
        { "path": "House", "add": {}, "position": [0, 0, 5] },
        { "path": "House/Door", "add": { "shape": "cube" } } ] })";

    EditorCase() {
        ::setenv("XDG_DATA_HOME", home.path().c_str(), 1);
        game.write("scene.json", kLevel);
        game.write("scripts/patrol.rb", "class Patrol < Behaviour\nend\n");
    }

    /// Ends any editor that is open, as a kill would, and starts one.
    void open(bool trusted = true) {
        window.reset();
        watcher.reset();
        workspace = std::make_unique<Workspace>(game.path());
        if (trusted) workspace->trust();
        watcher = std::make_unique<GameWatcher>(*workspace);
        window = std::make_unique<MainWindow>(*workspace);
        window->show();
        activate();
    }

    void activate() const {
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), kPatienceMs));
    }

    OpenLevel& level() const { return workspace->level; }
    const LevelDocument& document() const { return level().document(); }
    const Properties& properties(const ObjectKey& key) const { return *document().object(key).properties; }
    std::string on_disk(const std::string& file) const { return workspace->game.folder().read(file, kMegabyte); }
    static bool eventually(const std::function<bool()>& test) { return QTest::qWaitFor(test, kPatienceMs); }

    /// Follows object names down from the window, such as {"Inspector", "transform", "position"}.
    template <class Widget = QWidget>
    Widget* find(const QStringList& names) const {
        QCoreApplication::processEvents();
        QWidget* found = window.get();
        for (const QString& name : names) {
            found = found->findChild<QWidget*>(name);
            if (found == nullptr) throw std::runtime_error("there is no widget " + name.toStdString());
        }
        auto* itself = qobject_cast<Widget*>(found);
        return itself != nullptr ? itself : found->findChild<Widget*>();
    }

    static QModelIndex row(QAbstractItemView* view, const QString& text) {
        const QAbstractItemModel* model = view->model();
        return model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchRecursive | Qt::MatchEndsWith)
            .value(0);
    }

    static QPoint place_of(QAbstractItemView* view, const QString& text) {
        view->scrollTo(row(view, text));
        return view->visualRect(row(view, text)).center();
    }

    static void click(QWidget* widget) {
        ASSERT_TRUE(widget->isVisible());
        QTest::mouseClick(widget, Qt::LeftButton, {}, {6, widget->height() / 2});
    }

    static void click(QAbstractItemView* view, const QString& text, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers, place_of(view, text));
    }

    static void double_click(QAbstractItemView* view, const QString& text) {
        click(view, text);
        QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, place_of(view, text));
    }

    /// To whatever has the focus.
    void press(const char* keys) const {
        const QKeyCombination key = QKeySequence(keys)[0];
        QWidget* focus = QApplication::focusWidget();
        QTest::keyClick(focus != nullptr ? focus : window.get(), key.key(), key.keyboardModifiers());
        QCoreApplication::processEvents();
    }

    static void type(QLineEdit* box, const QString& text) {
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, text);
    }

    /// Sends the events of a drop, since a drag between widgets needs a window system.
    static void drop(QAbstractItemView* from, const QString& dragged, QWidget* onto, const QPoint& point) {
        ASSERT_TRUE(row(from, dragged).flags().testFlag(Qt::ItemIsDragEnabled));
        const std::unique_ptr<QMimeData> data(from->model()->mimeData({row(from, dragged)}));
        QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDragMoveEvent move(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent release(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &release})
            QApplication::sendEvent(onto, event);
    }

    /// Runs `action`, and answers each dialog that it opens: a button's name, or a name to type. Gives what they said.
    QString answering(QStringList answers, const std::function<void()>& action) const {
        QString said;
        QTimer user;
        QObject::connect(&user, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) return;
            for (const QLabel* label : dialog->findChildren<QLabel*>()) {
                EXPECT_TRUE(label->text().isEmpty() || label->textFormat() == Qt::PlainText);
                if (label->objectName() == "problem" && !label->text().isEmpty()) {
                    EXPECT_GE(label->height(), label->heightForWidth(label->width())) << label->text().toStdString();
                }
                said += label->text();
            }
            const QString answer = answers.isEmpty() ? "" : answers.takeFirst();
            if (auto* button = dialog->findChild<QAbstractButton*>(answer); button != nullptr && !answer.isEmpty()) {
                button->click();
            } else if (auto* box = dialog->findChild<QLineEdit*>(); box != nullptr && !answer.isEmpty()) {
                type(box, answer);
                QTest::keyClick(box, Qt::Key_Return);
            } else {
                ADD_FAILURE() << "a dialog was not expected: " << said.toStdString();
                dialog->reject();
            }
        });
        user.start(1);
        action();
        EXPECT_TRUE(answers.isEmpty()) << "no dialog took " << answers.join(", ").toStdString();
        if (window->isVisible()) activate();
        return said;
    }

    /// Chooses an item, through its submenus, in the pop-up menu that is open or else in the menu bar.
    void choose(const QStringList& captions) const {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* menu = popup != nullptr ? popup : window->menuWidget();
        for (const QString& caption : captions) {
            const QList<QAction*> actions = menu->actions();
            const auto action = std::ranges::find(
                actions, caption, [](QAction* item) { return item->text().remove('&').section('\t', 0, 0); });
            ASSERT_NE(action, actions.end()) << caption.toStdString();
            if (QMenu* next = (*action)->menu()) {
                Q_EMIT next->aboutToShow();
                menu = next;
            } else {
                if (popup != nullptr) popup->hide();
                (*action)->trigger();
            }
        }
    }

    static constexpr int kPatienceMs = 60'000;
    ScratchFolder home;
    ScratchFolder game;
    std::unique_ptr<Workspace> workspace;
    std::unique_ptr<GameWatcher> watcher;
    std::unique_ptr<MainWindow> window;
};

} // namespace carmine
