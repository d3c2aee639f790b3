#include <gtest/gtest.h>

#include <filesystem>
#include <random>

#include "apps/editor/model/workspace.h"
#include "core/files.h"
#include "core/text.h"
#include "support/scratch_folder.h"
#include "world/properties.h"

namespace carmine {
namespace {

/// Written by hand: its spacing would not survive being saved.
constexpr const char* kLevel = R"({ "format": 1, "objects": [ // the yard
  { "path": "Crate", "add": { "shape": "cube" }, "position": [1.50, 0, 0], "mine": true },
  { "path": "Crate/Lid", "add": {}, "attachments": [{ "id": "a", "ref": "gone", "props": { "speed": 2 } }] },
  { "path": "Lost", "props": { "a": 1 } } ] })";

class OpenLevelTest : public testing::Test {
protected:
    void move(double x, const std::string& gesture) {
        level.edit({"Move", {"Crate"}, gesture},
                   [&](LevelDocument& edited) { edited.set_position("Crate", {x, 0, 0}); });
    }
    double x() const { return level.document().object("Crate").pose.position.x; }
    void edit_at_random(std::mt19937& random);

public:
    ScratchFolder folder;
    std::string file = folder.write("scene.json", kLevel);
    Workspace workspace{(std::filesystem::copy(engine_file("fixtures/blender/props.glb"), folder.path() + "/scene.glb"),
                         folder.path())};
    OpenLevel& level = workspace.level;
};

void OpenLevelTest::edit_at_random(std::mt19937& random) {
    const ObjectKeys keys = level.document().build().keys;
    if (keys.empty()) {
        level.add("", "First", Json::object());
        return;
    }
    const ObjectKey& key = keys[random() % keys.size()];
    const ObjectKey& other = keys[random() % keys.size()];
    const auto attachments = level.document().object(key).properties->attachments;
    const std::string id = attachments.empty() ? "none" : attachments[random() % attachments.size()].id;
    const double number = static_cast<double>(random() % 1000) / 7;
    const auto edit = [&](const OpenLevel::Action& action) { level.edit({"Edit"}, action); };
    level.select({key});
    switch (random() % 17) {
    case 0: level.add(key, "Thing", {{"shape", "sphere"}}, Vec3(number)); break;
    case 1: level.duplicate_selection(); break;
    case 2: level.remove_selection(); break;
    case 3: level.attach({key, other}, "patrol"); break;
    case 4: edit([&](LevelDocument& edited) { edited.reparent({&key, 1}, other); }); break;
    case 5: edit([&](LevelDocument& edited) { edited.rename(key, concat("a/b#", random() % 3)); }); break;
    case 6: edit([&](LevelDocument& edited) { edited.set_rotation(key, Vec3(number)); }); break;
    case 7: edit([&](LevelDocument& edited) { edited.set_property(key, "tag", number); }); break;
    case 8: edit([&](LevelDocument& edited) { edited.unset_property(key, "script"); }); break;
    case 9: edit([&](LevelDocument& edited) { edited.set_setting(key, id, "speed", number); }); break;
    case 10: edit([&](LevelDocument& edited) { edited.detach(key, id); }); break;
    case 11: edit([&](LevelDocument& edited) { edited.move_attachment(key, id, 0); }); break;
    case 12: edit([&](LevelDocument& edited) { edited.discard_orphan("Lost"); }); break;
    case 13: level.undo(); break;
    case 14: level.redo(); break;
    case 15: level.shift_selection(random() % 2 == 0); break;
    default: level.edit({"Move", {key}, "drag"}, [&](LevelDocument& edited) { edited.set_scale(key, Vec3(number)); });
    }
}

TEST_F(OpenLevelTest, AnySequenceOfEditsUndoneGivesTheOriginalFile) {
    const std::string original = level.document().text();
    const ObjectKeys objects = level.document().build().keys;
    for (unsigned seed = 1; seed <= 25; ++seed) {
        SCOPED_TRACE(concat("seed ", seed));
        level.open("main");
        std::mt19937 random(seed);
        for (int i = 0; i < 60; ++i) edit_at_random(random);
        const std::string edited = level.document().text();
        ASSERT_NE(edited, original);

        int steps = 0;
        for (; !level.undo_name().empty(); ++steps) level.undo();
        ASSERT_EQ(level.document().text(), original);
        ASSERT_EQ(level.document().build().keys, objects);
        level.save();
        ASSERT_EQ(read_file(file, file, kMegabyte), kLevel);

        for (; steps > 0; --steps) level.redo();
        ASSERT_EQ(level.document().text(), edited);
    }
}

TEST_F(OpenLevelTest, AGestureIsOneStepUntilItEnds) {
    move(2, "drag");
    move(3, "drag");
    level.end_gesture();
    move(4, "drag");
    level.undo();
    EXPECT_EQ(x(), 3);
    level.undo();
    EXPECT_EQ(x(), 1.5);
    EXPECT_FALSE(level.modified());
}

TEST_F(OpenLevelTest, ACancelledGestureLeavesNoTrace) {
    move(2, "drag");
    level.cancel_gesture();
    EXPECT_EQ(x(), 1.5);
    EXPECT_EQ(level.undo_name() + level.redo_name(), "");
}

TEST_F(OpenLevelTest, AnEditThatFailsHalfwayChangesNothingAndIsReported) {
    EXPECT_FALSE(level.attach({"Crate", "Nobody"}, "patrol"));
    EXPECT_FALSE(level.modified());
    EXPECT_EQ(level.undo_name(), "");
    EXPECT_NE(workspace.console.entries().back().message.find("Nobody"), std::string::npos);
}

TEST_F(OpenLevelTest, UndoBringsTheSelectionBack) {
    level.select({"Crate/Lid", "Crate"});
    level.remove_selection();
    EXPECT_TRUE(level.selection().empty());
    level.undo();
    EXPECT_EQ(level.selection(), (ObjectKeys{"Crate/Lid", "Crate"}));
}

} // namespace
} // namespace carmine
