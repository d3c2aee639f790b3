#include "core/files.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/game_config.h"
#include "core/game_folder.h"
#include "core/json.h"
#include "support/recorded_diagnostics.h"
#include "support/scratch_folder.h"

namespace carmine {
namespace {

struct GameFiles : testing::Test {
    GameConfig load(std::string_view text) {
        scratch.write("game.json", text);
        return GameConfig::load(folder, diagnostics);
    }

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
    RecordedDiagnostics diagnostics;
};

TEST_F(GameFiles, PathsCannotLeaveTheFolder) {
    EXPECT_EQ(GameFolder::normalize("./a\\b/../c.png"), "a/c.png");
    for (const char* path : {"../x", "a/../../x", "/etc/x", "..\\x", "C:\\x"}) {
        EXPECT_THROW(folder.resolve(path), Error) << path;
    }
}

TEST_F(GameFiles, AMissingFileSuggestsItsSpelling) {
    scratch.write("images/Hero.png", "x");
    EXPECT_EQ(error_text([&] { folder.read("Images/hero.png", 10); }),
              R"(Images/hero.png: error: there is no such file; did you mean "images/Hero.png"?)");
}

TEST_F(GameFiles, AnAtomicWriteLeavesOnlyTheFile) {
    write_atomically(scratch.write("a.txt", "old"), "new");
    EXPECT_EQ(folder.read("a.txt", 10), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
    EXPECT_THROW(write_atomically(scratch.path() + "/missing/a.txt", "new"), Error);
}

TEST(Json, AllowsCommentsAndTrailingCommas) {
    EXPECT_EQ(parse_json("{ /* , } */ \"a\": [1, 2, // x\n ], \"b\": \",]\\\"\", }", "f").dump(),
              R"({"a":[1,2],"b":",]\""})");
    EXPECT_THROW(parse_json("[,]", "f"), Error);
}

TEST(Json, RefusesWithLineAndColumn) {
    EXPECT_EQ(error_text([] { parse_json("{\n<<<<<<< HEAD\n}", "f.json"); }),
              "f.json:2: error: not valid JSON at line 2, column 1: this is a merge conflict marker; finish the merge");
    EXPECT_NE(error_text([] { parse_json(std::string(100'000, '['), "f"); }).find("deeper than the limit"),
              std::string::npos);
    EXPECT_THROW(parse_json("[1e999]", "f"), Error);
}

TEST_F(GameFiles, TheCanvasDefaultsToTheWindow) {
    const GameConfig config = load(R"({"window_width": "640", "canvas_height": 90, "vsync": 0, "background": "red"})");
    EXPECT_EQ(config.canvas_width, 640);
    EXPECT_EQ(config.canvas_height, 90);
    EXPECT_FALSE(config.vsync);
    EXPECT_EQ(config.background, (Color{255, 0, 0, 255}));
    EXPECT_EQ(diagnostics.text, "");
}

TEST_F(GameFiles, AnUnknownKeyWarnsWithTheNearest) {
    load("{\n\"gravty\": 3}");
    EXPECT_EQ(diagnostics.text, "game.json:2: warning: unknown key \"gravty\"; did you mean \"gravity\"?\n");
}

TEST_F(GameFiles, ABadValueNamesTheKeyAndWhatIsAllowed) {
    EXPECT_EQ(error_text([&] { load(R"({"script_budget_ms": 1.5})"); }),
              R"(game.json:1: error: "script_budget_ms" must be a whole number from 1 to 60000, not 1.5)");
    for (const char* text : {R"({"script_budget_ms": 0})", R"({"script_budget_ms": 60001})", R"({"id": "../x"})",
                             R"({"title": []})", R"({"layers": {"a": 1}})", R"({"fullscreen": "maybe"})", "[]"}) {
        EXPECT_THROW(load(text), Error) << text;
    }
}

} // namespace
} // namespace carmine
