#include "input/input.h"
#include "core/unicode.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace carmine {

namespace {

/// A stick or trigger counts as a button. The gap keeps one that rests near the edge from chattering.
constexpr double kPressStrength = 0.5;
constexpr double kReleaseStrength = 0.35;
constexpr double kTriggerDeadZone = 0.05;
/// How many presses of a button may wait. Drumming on it through a stall should not act for long afterwards.
constexpr std::uint64_t kMostWaiting = 8;

using Strengths = std::array<double, kButtonCount>;

/// Stretches what is outside the dead zone over 0 to 1, so that there is no jump at its edge.
double beyond(double dead_zone, double travel) {
    return travel > dead_zone ? std::min((travel - dead_zone) / (1 - dead_zone), 1.0) : 0;
}

void raise(Strengths& strengths, Button button, double strength) {
    strengths[index_of(button)] = std::max(strengths[index_of(button)], strength);
}

/// The dead zone is round, which keeps the stick's direction. Down, left and right follow `up` in Button.
void add_stick(Strengths& strengths, Button up, double x, double y, double dead_zone) {
    const double travel = std::hypot(x, y);
    if (travel > dead_zone) {
        std::size_t direction = index_of(up);
        for (const double push : {-y, y, -x, x}) {
            raise(strengths, static_cast<Button>(direction++), push / travel * beyond(dead_zone, travel));
        }
    }
}

double strongest(const Strengths& strengths, std::span<const Button> buttons) {
    double most = 0;
    for (const Button button : buttons) {
        most = std::max(most, strengths[index_of(button)]);
    }
    return most;
}

/// The first frame or step after `last` that has not gone by.
std::uint64_t next_turn(std::uint64_t last, std::uint64_t now) {
    return std::clamp(last + 1, now, now + kMostWaiting - 1);
}

void add(InputFlow& total, const InputFlow& more) {
    total.mouse_dx += more.mouse_dx;
    total.mouse_dy += more.mouse_dy;
    total.wheel_x += more.wheel_x;
    total.wheel_y += more.wheel_y;
    total.text += more.text;
}

} // namespace

Input::Input(const GameConfig& config) : configured_(Controls::load(config)) { reset(); }

void Input::begin_frame(const InputSnapshot& snapshot) {
    ++now_.frame;
    in_step_ = false;
    for (const ButtonEvent& event : snapshot.buttons) {
        apply(event);
    }
    for (std::size_t pad = 0; pad < kMostPads; ++pad) {
        update_pad(sources_[pad + 1], snapshot.pads[pad]);
    }
    mouse_x_ = snapshot.mouse_x;
    mouse_y_ = snapshot.mouse_y;
    frame_flow_ = snapshot.flow;
    frame_flow_.text = repair_utf8(snapshot.flow.text);
    add(step_flow_, frame_flow_);
}

void Input::begin_fixed_step() { in_step_ = true; }

void Input::end_fixed_step() {
    in_step_ = false;
    ++now_.step;
    step_flow_ = {};
}

void Input::skip_fixed_steps() {
    now_.step += kMostWaiting;
    step_flow_ = {};
}

void Input::reset() {
    controls_ = configured_;
    sources_.assign(1 + kMostPads, {.actions = std::vector<Switch>(controls_.actions.size())});
    in_step_ = false;
    frame_flow_ = step_flow_ = {};
    mouse_x_ = mouse_y_ = 0;
    mouse_locked_ = false;
}

ButtonState Input::button(Button button, std::size_t source) const {
    return state_of(sources_.at(source).buttons.at(index_of(button)));
}

ButtonState Input::action(std::size_t action, std::size_t source) const {
    return state_of(sources_.at(source).actions.at(action));
}

double Input::axis(std::size_t axis, std::size_t source) const {
    const Strengths& strengths = sources_.at(source).strengths;
    const Axis& buttons = controls_.axes.at(axis);
    return strongest(strengths, buttons.positive) - strongest(strengths, buttons.negative);
}

const std::string& Input::read_text() {
    text_read_in_ = now_.frame;
    return flow().text;
}

void Input::define(Action action) {
    const std::size_t place = controls_.define(std::move(action));
    for (Source& source : sources_) {
        source.actions.resize(controls_.actions.size());
        // The key that a player chose on a settings screen is still down, and that is no press of the action.
        source.actions[place].down = std::ranges::any_of(
            controls_.actions[place].buttons, [&](Button button) { return source.buttons[index_of(button)].down; });
    }
}

void Input::define(Axis axis) { controls_.define(std::move(axis)); }

std::bitset<kMostPads> Input::connected_pads() const {
    std::bitset<kMostPads> connected;
    for (std::size_t pad = 0; pad < kMostPads; ++pad) {
        connected[pad] = sources_[pad + 1].pad.connected;
    }
    return connected;
}

void Input::update_pad(Source& source, const PadState& pad) {
    const bool pulled_out = !pad.connected && source.held.any();
    if (pulled_out) {
        source.held.reset();
    }
    if (pulled_out || source.pad != pad) {
        source.pad = pad;
        refresh(source);
    }
}

void Input::apply(const ButtonEvent& event) {
    if (index_of(event.button) < kButtonCount && event.pad < kMostPads) {
        Source& source = sources_[is_on_pad(event.button) ? event.pad + 1 : kEverything];
        source.held[index_of(event.button)] = event.down;
        refresh(source);
    }
}

void Input::refresh(Source& source) {
    measure(source);
    flip_switches(source);
    if (&source != &sources_[kEverything]) {
        refresh(sources_[kEverything]);
    }
}

void Input::measure(Source& source) const {
    Strengths& strengths = source.strengths;
    for (std::size_t button = 0; button < kButtonCount; ++button) {
        strengths[button] = source.held[button] ? 1 : 0;
    }
    if (&source == &sources_[kEverything]) {
        for (const Source& pad : std::span(sources_).subspan(1)) {
            std::ranges::transform(strengths, pad.strengths, strengths.begin(), std::ranges::max);
        }
    } else if (const PadState& pad = source.pad; pad.connected) {
        add_stick(strengths, Button::LeftStickUp, pad.left_x, pad.left_y, controls_.dead_zone);
        add_stick(strengths, Button::RightStickUp, pad.right_x, pad.right_y, controls_.dead_zone);
        raise(strengths, Button::LeftTrigger, beyond(kTriggerDeadZone, pad.left_trigger));
        raise(strengths, Button::RightTrigger, beyond(kTriggerDeadZone, pad.right_trigger));
    }
    for (const EitherButton& either : kEitherButtons) {
        raise(strengths, either.button, strongest(strengths, std::array{either.first, either.second}));
    }
}

void Input::flip_switches(Source& source) const {
    const auto flip = [this](Switch& state, bool down) {
        if (std::exchange(state.down, down) != down) {
            Moment& last = down ? state.pressed : state.released;
            last = {.frame = next_turn(last.frame, now_.frame), .step = next_turn(last.step, now_.step)};
        }
    };
    for (std::size_t button = 0; button < kButtonCount; ++button) {
        Switch& state = source.buttons[button];
        flip(state, source.strengths[button] >= (state.down ? kReleaseStrength : kPressStrength));
    }
    const auto is_down = [&](Button button) { return source.buttons[index_of(button)].down; };
    for (std::size_t action = 0; action < source.actions.size(); ++action) {
        flip(source.actions[action], std::ranges::any_of(controls_.actions[action].buttons, is_down));
    }
}

ButtonState Input::state_of(const Switch& state) const {
    const auto is_now = [this](Moment moment) {
        return in_step_ ? moment.step >= now_.step : moment.frame >= now_.frame;
    };
    return {.down = state.down, .pressed = is_now(state.pressed), .released = is_now(state.released)};
}

} // namespace carmine
