#pragma once

#include <string_view>

#include "input/input_snapshot.h"

namespace carmine {

/// The keyboard, mouse and gamepad that a test plays with. Buttons are named as for button_named.
class VirtualDevice {
public:
    /// A gamepad's button is pressed on the first gamepad, which that connects.
    void key_down(std::string_view name);
    void key_up(std::string_view name);
    /// To a point of the canvas.
    void move_mouse(double x, double y);
    void scroll(double notches);
    void type(std::string_view text);

    /// Replaces `snapshot` with what was done since the last call.
    void poll(InputSnapshot& snapshot);
    void reset();

private:
    void set(std::string_view name, bool down);

    InputSnapshot next_;
};

} // namespace carmine
