#include <gtest/gtest.h>

#include "core/game_config.h"
#include "core/game_folder.h"
#include "input/controls.h"
#include "support/recorded_diagnostics.h"
#include "support/scratch_folder.h"

namespace carmine {
namespace {

struct ControlsTest : testing::Test {
    Controls load(const std::string& input) {
        folder.write("game.json", R"({"input": )" + input + "}");
        return Controls::load(GameConfig::load(GameFolder(folder.path()), diagnostics));
    }

    std::string refusal(const std::string& input) {
        return error_text([&] { load(input); });
    }

    ScratchFolder folder;
    RecordedDiagnostics diagnostics;
};

std::string complaint(std::string_view name, Device device = Device::Any) {
    try {
        button_named(name, device);
    } catch (const ArgumentError& error) {
        return error.what();
    }
    return "";
}

TEST(ButtonNames, EverySpellingNamesTheSameButton) {
    for (const char* name : {"space", "Space", " ", " SPACE ", "kbspace", "KB_SPACE", "key:space"}) {
        EXPECT_EQ(button_named(name), Button{44}) << name;
    }
    for (const char* name : {"left_shift", "Left Shift", "LeftShift", "kbleftshift", "key:left_shift", "ShiftLeft"}) {
        EXPECT_EQ(button_named(name), Button::LeftShift) << name;
    }
    for (const char* name : {"-", "key:-", "minus"}) {
        EXPECT_EQ(button_named(name), Button{45}) << name;
    }
    EXPECT_EQ(button_named("gpup"), Button::PadUp);
    EXPECT_EQ(button_named("pad:start"), Button::PadStart);
    EXPECT_EQ(button_named("msright"), Button::MouseRight);
}

TEST(ButtonNames, ABareNameBelongsToTheDeviceAskedAbout) {
    EXPECT_EQ(button_named("left"), Button{80});
    EXPECT_EQ(button_named("left", Device::Mouse), Button::MouseLeft);
    EXPECT_EQ(button_named("mouse_left", Device::Mouse), Button::MouseLeft);
    EXPECT_EQ(button_named("left", Device::Pad), Button::PadLeft);
    EXPECT_TRUE(complaint("space", Device::Pad).starts_with(R"(unknown gamepad button "space")"));
}

TEST(ButtonNames, AnUnknownNameGetsTheNearest) {
    EXPECT_EQ(complaint("spcae"), R"(unknown key "spcae"; did you mean "space"?)");
    EXPECT_EQ(complaint("pad:strat"), R"(unknown key "pad:strat"; did you mean "pad:start"?)");
    EXPECT_EQ(complaint("midle", Device::Mouse), R"(unknown mouse button "midle"; did you mean "middle"?)");
    EXPECT_TRUE(complaint("").starts_with(R"(unknown key "")"));
}

TEST_F(ControlsTest, GameJsonAddsToTheDefaultsAndReplacesThem) {
    const Controls controls = load(R"({"actions": {"Pause": ["key:escape", "pad:start"], "jump": "mouse:left"},
        "axes": {"gas": {"positive": ["pad:right_trigger"]}}, "dead_zone": "0.3"})");
    EXPECT_EQ(controls.actions[controls.action_named("pause")].buttons, (std::vector{Button{41}, Button::PadStart}));
    EXPECT_EQ(controls.actions[controls.action_named("jump")].buttons, std::vector{Button::MouseLeft});
    EXPECT_EQ(controls.actions[controls.action_named("run")].buttons.front(), Button::LeftShift);
    EXPECT_EQ(controls.axes[controls.axis_named("gas")].positive, std::vector{Button::RightTrigger});
    EXPECT_EQ(controls.dead_zone, 0.3);
    EXPECT_EQ(diagnostics.text, "");
}

TEST_F(ControlsTest, ABadValueNamesTheKeyAndWhatIsAllowed) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {R"({"actions": ["jump"]})", R"("input.actions" must be an object such as)"},
        {R"({"actions": {"pause": 3}})", R"("input.actions.pause" must be a list of buttons)"},
        {R"({"actions": {"pause": [["p"]]}})", R"("input.actions.pause" must be a list of buttons)"},
        {R"({"actions": {"pause": ["key:escpae"]}})",
         R"("input.actions.pause" has an unknown key "key:escpae"; did you mean "key:escape"?)"},
        {R"({"actions": {" ": []}})", R"(every entry of "input.actions" needs a name)"},
        {R"({"axes": {"zoom": "q"}})", R"("input.axes.zoom" must be an object such as)"},
        {R"({"axes": {"zoom": {"positve": "q"}}})", R"("input.axes.zoom" must be an object such as)"},
        {R"({"axes": {"zoom": {"positive": true}}})", R"("input.axes.zoom.positive" must be a list of buttons)"},
        {R"({"dead_zone": 1})", R"("input.dead_zone" must be a number from 0 to 0.9, not 1)"},
    };
    for (const auto& [input, message] : cases) {
        EXPECT_TRUE(refusal(input).starts_with("game.json: error: " + message)) << refusal(input);
    }
}

TEST_F(ControlsTest, AnUnknownSectionWarns) {
    load(R"({"action": {}})");
    EXPECT_EQ(diagnostics.text,
              "game.json:1: warning: unknown key \"action\" in \"input\"; did you mean \"actions\"?\n");
}

} // namespace
} // namespace carmine
