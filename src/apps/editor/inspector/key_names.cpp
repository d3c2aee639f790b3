#include <QKeyEvent>

#include <map>

#include "apps/editor/inspector/value_editors.h"
#include "core/text.h"
#include "input/button.h"

namespace carmine {

namespace {

/// The engine names a key by its place, as on a US keyboard. X11 and Wayland number the places like this.
std::string name_of_place(quint32 scan_code) {
    static const std::map<quint32, std::string_view> kRows{
        {10, "1 2 3 4 5 6 7 8 9 0 minus equals"},
        {24, "q w e r t y u i o p left_bracket right_bracket enter left_control a s d f g h j k l semicolon apostrophe "
             "backtick left_shift backslash z x c v b n m comma period slash right_shift numpad_multiply left_alt"},
        {79, "numpad_7 numpad_8 numpad_9 numpad_minus numpad_4 numpad_5 numpad_6 numpad_plus numpad_1 numpad_2 "
             "numpad_3 numpad_0 numpad_period"},
        {104, "numpad_enter right_control numpad_divide print_screen right_alt"},
        {133, "left_meta right_meta"},
    };
    for (const auto& [first, row] : kRows) {
        if (const std::vector<std::string_view> names = split(row, " "); scan_code - first < names.size()) {
            return std::string(names[scan_code - first]);
        }
    }
    return {};
}

std::string name_of_symbol(int key) {
    switch (key) {
    case Qt::Key_Return: return "enter";
    case Qt::Key_Escape: return "escape";
    case Qt::Key_Insert: return "insert";
    case Qt::Key_Delete: return "delete";
    case Qt::Key_PageUp: return "page_up";
    case Qt::Key_PageDown: return "page_down";
    case Qt::Key_CapsLock: return "caps_lock";
    default: return QKeySequence(key).toString().toLower().toStdString();
    }
}

} // namespace

std::string key_name(const QKeyEvent& event) {
    std::string name = name_of_place(event.nativeScanCode());
    name = name.empty() ? name_of_symbol(event.key()) : name;
    try {
        button_named(name);
        return name;
    } catch (const Error&) {
        return {};
    }
}

} // namespace carmine
