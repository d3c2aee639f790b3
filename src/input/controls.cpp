#include "input/controls.h"

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"

namespace carmine {

namespace {

template <class Control>
std::size_t place_of(const std::vector<Control>& controls, std::string_view name) {
    return std::ranges::find(controls, keyword(name), &Control::name) - controls.begin();
}

template <class Control>
std::size_t put(std::vector<Control>& controls, Control control, std::string_view kind) {
    control.name = keyword(control.name);
    if (control.name.empty()) {
        throw ArgumentError(concat("an ", kind, " needs a name"));
    }
    const std::size_t place = place_of(controls, control.name);
    controls.resize(std::max(controls.size(), place + 1));
    controls[place] = std::move(control);
    return place;
}

template <class Control>
std::size_t require(const std::vector<Control>& controls, std::string_view name, std::string_view kind) {
    const std::size_t place = place_of(controls, name);
    if (place < controls.size()) {
        return place;
    }
    std::vector<std::string_view> names;
    names.reserve(controls.size());
    for (const Control& control : controls) {
        names.emplace_back(control.name);
    }
    std::string advice = did_you_mean(name, names);
    if (advice.empty()) {
        advice = concat(" (known: ", printable(join(names)), "); define it with Input.define_", kind,
                        R"( or under "input" in game.json)");
    }
    throw ArgumentError(concat("unknown ", kind, " ", quote(name), advice));
}

} // namespace

std::size_t Controls::define(Action action) { return put(actions, std::move(action), "action"); }

std::size_t Controls::define(Axis axis) { return put(axes, std::move(axis), "axis"); }

std::size_t Controls::action_named(std::string_view name) const { return require(actions, name, "action"); }

std::size_t Controls::axis_named(std::string_view name) const { return require(axes, name, "axis"); }

} // namespace carmine
