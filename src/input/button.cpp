#include "input/button.h"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/error.h"
#include "core/text.h"
#include "input/button_name.h"

namespace carmine {

namespace {

/// The names of buttons with consecutive values. Other spellings of a name follow it, after a "|".
struct Run {
    Button first;
    std::string_view names;
};

constexpr auto kKeyRuns = std::to_array<Run>({
    {Button{4}, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1|one 2|two 3|three 4|four 5|five 6|six 7|seven "
                "8|eight 9|nine 0|zero enter|return escape|esc backspace tab space|spacebar minus|- equals|equal|= "
                "left_bracket|bracket_left|[ right_bracket|bracket_right|] backslash|\\"},
    {Button{51}, "semicolon|; apostrophe|quote|' backtick|grave|backquote|` comma|, period|. slash|/ caps_lock f1 f2 "
                 "f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 print_screen scroll_lock pause insert home page_up delete|del end "
                 "page_down right|arrow_right left|arrow_left down|arrow_down up|arrow_up num_lock numpad_divide "
                 "numpad_multiply numpad_minus|numpad_subtract numpad_plus|numpad_add numpad_enter numpad_1 numpad_2 "
                 "numpad_3 numpad_4 numpad_5 numpad_6 numpad_7 numpad_8 numpad_9 numpad_0 numpad_period|numpad_decimal "
                 "iso menu|context_menu"},
    {Button::LeftControl,
     "left_control|left_ctrl|lctrl|control_left left_shift|lshift|shift_left left_alt|lalt|alt_left "
     "left_meta|meta_left right_control|right_ctrl|rctrl|control_right right_shift|rshift|shift_right "
     "right_alt|ralt|alt_right right_meta|meta_right"},
    {Button::Control, "control|ctrl shift alt meta"},
});

constexpr Run kMouseRun{Button::MouseLeft, "left middle right back forward"};

constexpr Run kPadRun{
    Button::PadA,
    "a|south|button_0 b|east|button_1 x|west|button_2 y|north|button_3 back|select|button_4 guide|button_5 "
    "start|button_6 left_stick|button_7 right_stick|button_8 left_shoulder|lb|button_9 right_shoulder|rb|button_10 "
    "dpad_up dpad_down dpad_left dpad_right left_trigger|lt|button_11 right_trigger|rt|button_12 left_stick_up "
    "left_stick_down left_stick_left left_stick_right right_stick_up right_stick_down right_stick_left "
    "right_stick_right up down left right"};

/// Without letter case and separators, so that "Left Shift", "left_shift" and "LeftShift" are one name.
std::string squeeze(std::string_view name) {
    if (name == " ") {
        return "space";
    }
    std::string squeezed = keyword(name);
    const bool ends_in_minus = squeezed == "-" || squeezed.ends_with(":-");
    std::erase_if(squeezed, [](char letter) { return std::string_view("_-: ").find(letter) != std::string::npos; });
    return ends_in_minus ? squeezed + "minus" : squeezed;
}

class ButtonNames {
public:
    ButtonNames() {
        for (const Run& run : kKeyRuns) {
            add(run, {"", "key:", "kb"});
        }
        add(kMouseRun, {"mouse_", "mouse:", "ms"});
        add(kPadRun, {"pad_", "pad:", "gp", "gamepad_"});
    }

    std::optional<Button> find(std::string_view name) const {
        const auto found = buttons_.find(squeeze(name));
        return found == buttons_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Suggests one of the names that begin with `prefix`, leaving that out.
    std::string suggestion(std::string_view name, std::string_view prefix) const {
        std::vector<std::string_view> candidates;
        for (const std::string_view spelling : spellings_) {
            if (spelling.starts_with(prefix)) {
                candidates.push_back(spelling.substr(prefix.size()));
            }
        }
        return did_you_mean(name, candidates);
    }

private:
    void add(const Run& run, std::initializer_list<std::string_view> prefixes) {
        std::size_t value = index_of(run.first);
        for (const std::string_view names : split(run.names, " ")) {
            for (const std::string_view name : split(names, "|")) {
                for (const std::string_view prefix : prefixes) {
                    buttons_.emplace(squeeze(spellings_.emplace_back(concat(prefix, name))),
                                     static_cast<Button>(value));
                }
            }
            ++value;
        }
    }

    std::unordered_map<std::string, Button> buttons_;
    std::vector<std::string> spellings_;
};

struct Lookup {
    std::string_view prefix;
    std::string_view noun;
    std::string_view examples;
    Button first;
    Button last;
};

/// By Device.
constexpr auto kLookups = std::to_array<Lookup>({
    {"", "key", R"(names look like "space", "a", "left_shift", "mouse_left" and "pad_start")", Button::None,
     Button::PadRight},
    {"mouse_", "mouse button", "the buttons are left, middle, right, back and forward", Button::MouseLeft,
     Button::MouseForward},
    {"pad_", "gamepad button", R"(names look like "a", "start", "up" and "left_trigger")", Button::PadA,
     Button::PadRight},
});

/// Empty when the button is not in the run.
std::string name_in(const Run& run, std::string_view prefix, Button button) {
    if (button < run.first) {
        return "";
    }
    const std::vector<std::string_view> names = split(run.names, " ");
    const std::size_t place = index_of(button) - index_of(run.first);
    return place < names.size() ? concat(prefix, split(names[place], "|").front()) : "";
}

} // namespace

std::string name_of(Button button) {
    if (button >= Button::MouseLeft) {
        return is_on_pad(button) ? name_in(kPadRun, "pad_", button) : name_in(kMouseRun, "mouse_", button);
    }
    std::string name;
    for (const Run& run : kKeyRuns) {
        name += name_in(run, "", button);
    }
    return name;
}

Button button_named(std::string_view name, Device device) {
    static const ButtonNames names;
    const Lookup& lookup = kLookups.at(static_cast<std::size_t>(device));
    for (const std::string_view prefix : {lookup.prefix, std::string_view()}) {
        const std::optional<Button> button = names.find(concat(prefix, name));
        if (button && *button >= lookup.first && *button <= lookup.last) {
            return *button;
        }
    }
    const std::string advice = names.suggestion(name, lookup.prefix);
    throw ArgumentError(
        concat("unknown ", lookup.noun, " ", quote(name), advice.empty() ? concat("; ", lookup.examples) : advice));
}

} // namespace carmine
