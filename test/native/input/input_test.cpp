#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/game_config.h"
#include "input/input.h"
#include "input/virtual_device.h"

namespace carmine {
namespace {

struct InputTest : testing::Test {
    void frame() {
        device.poll(snapshot);
        input.begin_frame(snapshot);
    }

    /// A frame with the gamepads of `snapshot`, which a test has set by hand.
    void pad_frame(std::vector<ButtonEvent> events = {}) {
        snapshot.buttons = std::move(events);
        input.begin_frame(snapshot);
    }

    void tap(std::string_view name) {
        device.key_down(name);
        device.key_up(name);
    }

    ButtonState key(std::string_view name, std::size_t source = 0) const {
        return input.button(button_named(name), source);
    }
    ButtonState action(std::string_view name, std::size_t source = 0) const {
        return input.action(input.controls().action_named(name), source);
    }
    double axis(std::string_view name, std::size_t source = 0) const {
        return input.axis(input.controls().axis_named(name), source);
    }

    Input input{GameConfig{}};
    VirtualDevice device;
    InputSnapshot snapshot;
};

TEST_F(InputTest, FramesAndStepsEachSeeEveryTapOnceAtAnyFrameRate) {
    const std::vector<std::vector<int>> rhythms = {{0}, {1}, {5}, {0, 1, 2}, {2, 2, 2}, {1, 1, 2, 9}};
    for (const int frames_a_second : {8, 30, 60, 61, 144, 1000}) {
        for (const std::vector<int>& tap_frames : rhythms) {
            int in_frames = 0;
            int in_steps = 0;
            int steps = 0;
            for (int number = 0; number < 200; ++number) {
                for (auto taps = std::ranges::count(tap_frames, number); taps > 0; --taps) {
                    tap("space");
                }
                frame();
                for (; steps < (number + 1) * 60 / frames_a_second; ++steps) {
                    input.begin_fixed_step();
                    in_steps += key("space").pressed + key("space").released + action("jump").pressed;
                    input.end_fixed_step();
                }
                in_frames += key("space").pressed + key("space").released + action("jump").pressed;
            }
            EXPECT_EQ(in_frames, 3 * std::ssize(tap_frames)) << frames_a_second;
            EXPECT_EQ(in_steps, 3 * std::ssize(tap_frames)) << frames_a_second;
        }
    }
}

TEST_F(InputTest, AtMostEightPressesWait) {
    for (int taps = 0; taps < 50; ++taps) {
        tap("space");
    }
    int presses = 0;
    for (int frames = 0; frames < 50; ++frames) {
        frame();
        presses += key("space").pressed;
    }
    EXPECT_EQ(presses, 8);
}

TEST_F(InputTest, AKeyThatIsAlreadyDownIsNotPressedAgain) {
    device.key_down("a");
    frame();
    device.key_down("a");
    frame();
    EXPECT_TRUE(key("a").down);
    EXPECT_FALSE(key("a").pressed);
}

TEST_F(InputTest, SkippedStepsForgetPressesButNotWhatIsHeld) {
    for (int taps = 0; taps < 20; ++taps) {
        tap("space");
    }
    device.key_down("space");
    frame();
    input.skip_fixed_steps();
    EXPECT_TRUE(key("space").pressed);
    frame();
    input.begin_fixed_step();
    EXPECT_FALSE(key("space").pressed);
    EXPECT_TRUE(key("space").down);
}

TEST_F(InputTest, AFixedStepGetsTheMotionAndTextSinceTheLast) {
    device.move_mouse(3, 0);
    device.type("h");
    frame();
    device.move_mouse(10, 0);
    device.type("é");
    frame();
    input.begin_fixed_step();
    EXPECT_EQ(input.flow(), (InputFlow{.mouse_dx = 10, .text = "hé"}));
    input.end_fixed_step();
    input.begin_fixed_step();
    EXPECT_EQ(input.flow(), InputFlow{});
    input.end_fixed_step();
    EXPECT_EQ(input.flow(), (InputFlow{.mouse_dx = 7, .text = "é"}));
}

TEST_F(InputTest, AnActionActsAsOneButton) {
    device.key_down("enter");
    frame();
    EXPECT_TRUE(action("fire").pressed);
    device.key_down("left_control");
    device.key_up("enter");
    frame();
    EXPECT_TRUE(action("fire").down);
    EXPECT_FALSE(action("fire").pressed);
    EXPECT_FALSE(action("fire").released);
    device.key_up("left_control");
    frame();
    EXPECT_TRUE(action("fire").released);
}

TEST_F(InputTest, BindingAKeyThatIsDownIsNoPress) {
    device.key_down("x");
    frame();
    input.define(Action{"jump", {button_named("x")}});
    device.key_down("y");
    frame();
    EXPECT_TRUE(action("jump").down);
    EXPECT_FALSE(action("jump").pressed);
}

TEST_F(InputTest, TheDeadZoneIsRoundAndHasNoJumpAtItsEdge) {
    snapshot.pads[0] = {.connected = true, .left_x = 0.13F, .left_y = 0.13F};
    pad_frame();
    EXPECT_EQ(axis("horizontal"), 0);
    snapshot.pads[0] = {.connected = true, .left_x = -0.6F};
    pad_frame();
    EXPECT_NEAR(axis("horizontal"), -0.5, 1e-6);
    snapshot.pads[0] = {.connected = true, .left_x = 1, .left_y = -1};
    pad_frame();
    EXPECT_NEAR(axis("horizontal"), std::sqrt(0.5), 1e-6);
    EXPECT_NEAR(axis("vertical"), std::sqrt(0.5), 1e-6);
}

TEST_F(InputTest, ATremblingStickPressesOnce) {
    int presses = 0;
    for (const float push : {0.55F, 0.62F, 0.58F, 0.62F, 0.58F, 0.62F}) {
        snapshot.pads[0] = {.connected = true, .left_y = -push};
        pad_frame();
        presses += key("gpup").pressed;
    }
    EXPECT_EQ(presses, 1);
}

TEST_F(InputTest, GamepadsAreReadTogetherOrApart) {
    snapshot.pads[0] = {.connected = true, .left_x = 1};
    snapshot.pads[2] = {.connected = true};
    pad_frame({{Button::PadA, true, 2}});
    EXPECT_EQ(input.connected_pads(), 0b101);
    EXPECT_TRUE(action("jump").pressed);
    EXPECT_FALSE(action("jump", 1).pressed);
    EXPECT_TRUE(action("jump", 3).pressed);
    EXPECT_EQ(axis("horizontal", 1), 1);
    EXPECT_EQ(axis("horizontal", 3), 0);
}

TEST_F(InputTest, PullingAGamepadOutReleasesIt) {
    snapshot.pads[0] = {.connected = true, .left_x = 1};
    pad_frame({{Button::PadA, true}});
    snapshot.pads[0].connected = false;
    pad_frame();
    EXPECT_TRUE(action("jump").released);
    EXPECT_EQ(axis("horizontal"), 0);
}

TEST_F(InputTest, EventsForWhatDoesNotExistAreIgnored) {
    snapshot.pads[0].connected = true;
    pad_frame({{Button{60'000}, true}, {Button::PadA, true, 200}});
    EXPECT_FALSE(key("pad_a").down);
}

TEST_F(InputTest, ResetForgetsKeysAndDefinitions) {
    input.define(Action{"jump", {}});
    input.set_mouse_locked(true);
    device.key_down("space");
    frame();
    input.reset();
    EXPECT_FALSE(key("space").down || key("space").pressed || input.mouse_locked());
    device.key_down("space");
    frame();
    EXPECT_TRUE(action("jump").pressed);
}

} // namespace
} // namespace carmine
