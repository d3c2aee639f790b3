#include "core/text.h"

#include <glm/gtc/quaternion.hpp>
#include <gtest/gtest.h>

#include "core/color.h"
#include "core/math.h"
#include "support/recorded_diagnostics.h"

namespace carmine {
namespace {

TEST(Text, SuggestsOnlyWhatIsClose) {
    const std::vector<std::string_view> words{"gravity", "title", "vsync"};
    EXPECT_EQ(nearest("gravty", words), "gravity");
    EXPECT_EQ(nearest("TITEL", words), "title");
    EXPECT_EQ(nearest("music", words), std::nullopt);
}

TEST(Text, ParsesOnlyWholeFiniteNumbers) {
    EXPECT_EQ(parse_number(" +2.5\xC2\xA0"), 2.5);
    for (const char* text : {"", "2,5", "nan", "inf", "1e999", "3 m"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
}

TEST(Diagnostics, ReportsEachProblemOnceAndKeepsItText) {
    RecordedDiagnostics diagnostics;
    diagnostics.error({"a.rb", 3}, "bad\x1B[2J\nb.rb:1: error: forged");
    diagnostics.error({"a.rb", 3}, "bad\x1B[2J\nb.rb:1: error: forged");
    diagnostics.warning({}, "odd");
    EXPECT_EQ(diagnostics.text, "a.rb:3: error: bad\\x1B[2J\n    b.rb:1: error: forged\nwarning: odd\n");
    EXPECT_EQ(diagnostics.error_count(), 2U);
}

TEST(Color, ReadsNamesAndHex) {
    EXPECT_EQ(parse_color("Gold"), (Color{255, 215, 0, 255}));
    EXPECT_EQ(parse_color("sky_blue"), (Color{135, 206, 235, 255}));
    EXPECT_EQ(parse_color("#102030"), (Color{16, 32, 48, 255}));
    EXPECT_EQ(parse_color("#f00"), (Color{255, 0, 0, 255}));
    EXPECT_EQ(parse_color("0x80102030"), (Color{16, 32, 48, 128}));
    EXPECT_EQ(parse_color("#12345"), std::nullopt);
    EXPECT_EQ(parse_color("golden"), std::nullopt);
}

TEST(Euler, ReadsBackAnyTurnAsATurn) {
    for (int degrees = -179; degrees <= 180; ++degrees) {
        const Vec3 angles = to_euler(from_euler({20, degrees, 0}));
        EXPECT_NEAR(angles.x, 20, 1e-6) << degrees;
        EXPECT_NEAR(angles.y, degrees, 1e-6);
        EXPECT_NEAR(angles.z, 0, 1e-6) << degrees;
    }
}

TEST(Euler, AppliesXThenYThenZ) {
    const Vec3 up = from_euler({90, 90, 0}) * Vec3(0, 1, 0);
    EXPECT_NEAR(up.x, 1, 1e-12);
}

} // namespace
} // namespace carmine
