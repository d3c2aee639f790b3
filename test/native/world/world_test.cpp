#include "world/world.h"

#include <glm/gtc/quaternion.hpp>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "world/blueprint.h"
#include "world/parts.h"
#include "world/properties.h"

namespace carmine {
namespace {

struct WorldTest : testing::Test {
    ObjectId add(const char* name, const Pose& pose = {}, ObjectId parent = kNoObject, const char* properties = "{}") {
        return world.create({.name = name, .pose = pose, .properties = read(properties)}, parent);
    }

    std::shared_ptr<const Properties> read(const char* text) { return read_properties(Json::parse(text), problems); }

    World world;
    std::vector<std::string> problems;
};

void expect_same(const Mat4& actual, const Mat4& expected) {
    for (int column = 0; column < 4; ++column) {
        EXPECT_LT(glm::distance(actual[column], expected[column]), 1e-9) << "column " << column;
    }
}

TEST_F(WorldTest, AnIdStaysDeadWhenItsSlotIsReused) {
    const ObjectId first = add("A");
    const ObjectId child = add("B", {}, first);
    world.destroy(first);
    const ObjectId second = add("C");
    EXPECT_EQ(slot_of(second), slot_of(child));
    EXPECT_FALSE(world.alive(child));
    world.clear();
    add("D");
    add("E");
    EXPECT_FALSE(world.alive(first) || world.alive(second));
    EXPECT_EQ(world.find("A"), kNoObject);
}

TEST_F(WorldTest, ReparentingKeepsThePlaceUnderAMirroredParent) {
    const ObjectId parent = add("Parent", {{1, 2, 3}, from_euler({10, 50, 20}), {-2, 2, 2}});
    const ObjectId child = add("Child", {{4, 5, 6}, from_euler({30, 0, 70}), {1, 2, 3}});
    const Mat4 before = world.matrix(child);
    world.set_parent(child, parent);
    expect_same(world.matrix(child), before);
    world.set_parent(child, kNoObject);
    expect_same(world.matrix(child), before);
}

TEST_F(WorldTest, RefusesCyclesAndEndlessDepth) {
    const ObjectId top = add("Top");
    ObjectId last = top;
    for (int i = 1; i < World::kDeepestHierarchy; ++i) {
        last = add("Link", {}, last);
    }
    EXPECT_THROW(add("Link", {}, last), Error);
    EXPECT_THROW(world.set_parent(top, last), ArgumentError);
    EXPECT_THROW(world.set_parent(top, add("Other")), ArgumentError);
}

TEST_F(WorldTest, ACopyOfATemplateIsActiveAndKeepsItsShape) {
    const ObjectId house = add("House", {}, kNoObject, R"({"prefab": 1})");
    add("Knob", {}, add("Door", {}, house));
    add("Roof", {}, house, R"({"tag": "top"})");
    EXPECT_EQ(world.find("House/Door"), kNoObject);
    const std::vector<ObjectId> copies = world.copy(house);
    EXPECT_EQ(world.subtree(copies[0]), copies);
    EXPECT_EQ(world.find("House/Door/Knob"), copies[2]);
    EXPECT_EQ(world.find_all("top"), std::vector{copies[3]});
    EXPECT_EQ(world.parent(copies[3]), copies[0]);
}

TEST_F(WorldTest, WatchedObjectsHearOfTheirAncestorsMoving) {
    const ObjectId parent = add("Parent");
    const ObjectId child = add("Child", {}, parent);
    const Subscriber reader = world.subscribe();
    world.watch(reader, child, true);
    world.set_position(parent, {1, 0, 0});
    world.set_rotation(child, from_euler({0, 90, 0}));
    const std::vector<TransformChange> changes = world.take_changes(reader);
    ASSERT_EQ(changes.size(), 1U);
    EXPECT_EQ(changes[0].changes, kCarried | kTurned);
    EXPECT_FALSE(world.has_changes(reader));
}

TEST_F(WorldTest, ChildrenAreDrawnWithTheirLaggingBody) {
    const ObjectId body = add("Body", {{10, 0, 0}});
    const ObjectId child = add("Child", {{0, 1, 0}}, body);
    world.parts().previous_poses.emplace(body, PreviousPose{.position = {-2, 0, 0}});
    expect_same(world.drawn_matrix(child, 0.5), Pose{{9, 1, 0}}.matrix());
}

TEST_F(WorldTest, EngineKeysAreReadInAnyCase) {
    const auto properties = read(R"({" Body ": "DYNAMIC ", "Script": " a.rb ; B,", "mass": "2.5", "visible": 0})");
    EXPECT_EQ(properties->body.value_or(BodySettings{}).collider, ColliderKind::Convex);
    EXPECT_EQ(properties->body.value_or(BodySettings{}).mass, 2.5);
    EXPECT_EQ(properties->scripts, (std::vector<std::string>{"a.rb", "B"}));
    EXPECT_FALSE(properties->visible);
    EXPECT_EQ(read(R"({"trigger": "true"})")->body.value_or(BodySettings{}).kind, BodyKind::Trigger);
    EXPECT_EQ(read(R"({"color": [1.0, 0.0, 0.0]})")->tint, (Color{255, 0, 0, 255}));
    EXPECT_EQ(read(R"({"color": [1, 0, 200]})")->tint, (Color{1, 0, 200, 255}));
    EXPECT_TRUE(problems.empty());
}

TEST_F(WorldTest, AnUnusableKeyIsExplainedAndIgnored) {
    EXPECT_FALSE(read(R"({"body": "dinamic", "script": 1.0})")->body);
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_NE(problems[0].find("change its type to String"), std::string::npos);
    EXPECT_NE(problems[1].find(R"(did you mean "dynamic"?)"), std::string::npos);
}

TEST(Properties, AnEngineKeyReplacesItsOtherSpellings) {
    Json lower = Json::parse(R"({"Script": "a", "Speed": 1})");
    overlay_properties(lower, Json::parse(R"({"script": "b", "speed": 2})"));
    EXPECT_EQ(lower.dump(), R"({"Speed":1,"script":"b","speed":2})");
}

} // namespace
} // namespace carmine
