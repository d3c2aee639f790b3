#include "scene/scene.h"

#include <gtest/gtest.h>

#include "arcade/arcade.h"
#include "core/error.h"
#include "core/game_config.h"
#include "core/game_folder.h"
#include "draw/canvas/canvas.h"
#include "draw/canvas/sprites.h"
#include "draw/view.h"
#include "physics/physics.h"
#include "support/recorded_diagnostics.h"
#include "support/scratch_folder.h"
#include "world/blueprint.h"

namespace carmine {
namespace {

using Words = std::vector<std::string>;

constexpr double kStep = 1.0 / 60;
constexpr ColliderSettings kBox{.box = {0, 0, 10, 10}, .listens = true};

/// Notes what it hears, and refuses objects called "Bad".
struct Spy final : SceneModule {
    Spy(const World& watched, Words& notes, std::string mark = "")
        : world(watched), heard(notes), prefix(std::move(mark)) {}

    void added(ObjectId id) override {
        note("added", id);
        if (*world.name(id) == "Bad") throw Error("refused");
    }
    void leaving(ObjectId id) override { note("leaving", id); }
    void removed(ObjectId id) override { note("removed", id); }
    void clear() override { heard.push_back("clear " + std::to_string(world.size())); }

    void note(const std::string& what, ObjectId id) {
        ASSERT_TRUE(world.alive(id));
        heard.push_back(prefix + what + " " + *world.name(id));
    }

    const World& world;
    Words& heard;
    std::string prefix;
};

ObjectPlan plan(std::string name, int parent = ObjectPlan::kRoot, Properties properties = {}) {
    return {
        .parent = parent, .name = std::move(name), .properties = std::make_shared<Properties>(std::move(properties))};
}

Properties body(BodyKind kind) { return {.body = BodySettings{.kind = kind, .collider = ColliderKind::Box}}; }

struct SceneTest : testing::Test {
    ObjectId spawn(std::string name, Properties properties = {}, const Placement& placement = {}) {
        return scene.create(plan(std::move(name), ObjectPlan::kRoot, std::move(properties)), placement);
    }
    ObjectId spawn_box(std::string name) {
        const ObjectId id = spawn(std::move(name));
        scene.arcade.collisions().set(id, kBox);
        return id;
    }
    ObjectId spawn_loose(const std::string& name) {
        const ObjectId id = scene.create_loose();
        world.set_name(id, name);
        scene.sprites.set_caption(id, {.text = name, .size = 10});
        return id;
    }
    void touch() {
        scene.arcade.collisions().update();
        scene.physics.step(kStep);
    }
    bool solid_at(double x) { return scene.physics.raycast({x, 10, 0}, {0, -1, 0}, 20).has_value(); }
    Words take_heard() { return std::exchange(heard, {}); }
    Words texts() { return scene.view.canvas().texts(); }

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
    GameConfig config;
    RecordedDiagnostics diagnostics;
    Words heard;
    Scene scene{folder, config, diagnostics, nullptr};
    World& world = scene.world;
    Spy& spy = scene.add_module<Spy>(world, heard);
};

TEST_F(SceneTest, ModulesHearOfParentsFirstAndInTheirOwnOrder) {
    scene.add_module<Spy>(world, heard, "then ");
    scene.instantiate({.objects = {plan("Cart"), plan("Wheel", 0)}});
    EXPECT_EQ(take_heard(), (Words{"added Cart", "then added Cart", "added Wheel", "then added Wheel"}));

    const ObjectId wheel = world.find("Wheel");
    scene.prepare_to_destroy(wheel);
    scene.destroy(wheel);
    EXPECT_EQ(take_heard(), (Words{"leaving Wheel", "then leaving Wheel", "removed Wheel", "then removed Wheel"}));
    EXPECT_FALSE(world.alive(wheel));
}

TEST_F(SceneTest, ATemplateIsNotAddedButItsCopyIs) {
    Properties properties = body(BodyKind::Static);
    properties.prefab = true;
    const ObjectId original = scene.populate({.objects = {plan("Crate", ObjectPlan::kRoot, properties)}}).front();
    EXPECT_EQ(take_heard(), Words{});
    scene.copy(original, {.position = Vec3(5, 0, 0)});
    EXPECT_EQ(take_heard(), Words{"added Crate"});
    EXPECT_FALSE(solid_at(0));
    EXPECT_TRUE(solid_at(5));
}

TEST_F(SceneTest, ARefusedSpawnLeavesNothingBehind) {
    const ObjectId parent = spawn("Parent");
    take_heard();
    const Blueprint cart{
        .objects = {plan("Cart", ObjectPlan::kRoot, body(BodyKind::Static)), plan("Bad", 0), plan("Late", 0)}};
    EXPECT_THROW(scene.instantiate(cart, {.parent = parent}), Error);
    EXPECT_EQ(take_heard(), (Words{"added Cart", "added Bad", "removed Late", "removed Bad", "removed Cart"}));
    EXPECT_EQ(world.objects(), std::vector{parent});
    EXPECT_FALSE(world.has_children(parent));
    EXPECT_FALSE(solid_at(0));

    scene.instantiate({.objects = {cart.objects.front()}});
    EXPECT_TRUE(solid_at(0));
}

TEST_F(SceneTest, ARefusedLevelLeavesNothingBehind) {
    EXPECT_THROW(scene.populate({.objects = {plan("Floor", ObjectPlan::kRoot, body(BodyKind::Static)), plan("Bad")}}),
                 Error);
    EXPECT_EQ(world.size(), 0U);
    EXPECT_FALSE(solid_at(0));
}

TEST_F(SceneTest, NoModuleHearsOfAnObjectThatCannotBePlaced) {
    EXPECT_THROW(spawn("Lost", {}, {.position = Vec3(NAN)}), ArgumentError);
    EXPECT_EQ(take_heard(), Words{});
    EXPECT_EQ(world.size(), 0U);
}

TEST_F(SceneTest, TheChildrenOfADestroyedObjectStayWhereTheyAre) {
    const ObjectId parent = spawn("Parent", {}, {.position = Vec3(3, 0, 0)});
    const ObjectId child = spawn("Child", body(BodyKind::Static), {.parent = parent});
    scene.destroy(parent);
    EXPECT_EQ(world.parent(child), kNoObject);
    EXPECT_EQ(world.position(child), Vec3(3, 0, 0));
    EXPECT_TRUE(solid_at(3));
}

TEST_F(SceneTest, ASecondSubscriberTakesNoChangesFromPhysics) {
    const ObjectId wall = spawn("Wall", body(BodyKind::Static));
    const Subscriber reader = world.subscribe();
    world.watch(reader, wall, true);

    world.set_position(wall, {5, 0, 0});
    EXPECT_EQ(world.take_changes(reader).size(), 1U);
    EXPECT_TRUE(solid_at(5));

    world.set_position(wall, {9, 0, 0});
    EXPECT_TRUE(solid_at(9));
    EXPECT_EQ(world.take_changes(reader).size(), 1U);

    world.watch(reader, wall, false);
    world.set_position(wall, {2, 0, 0});
    EXPECT_FALSE(world.has_changes(reader));
    EXPECT_TRUE(solid_at(2));
}

TEST_F(SceneTest, EachSubscriberGetsWhatChangedSinceItsOwnLastCall) {
    const ObjectId id = spawn("Kite");
    const Subscriber eager = world.subscribe();
    const Subscriber slow = world.subscribe();
    const Subscriber idle = world.subscribe();
    world.watch(eager, id, true);
    world.watch(slow, id, true);
    world.set_position(id, {1, 0, 0});
    EXPECT_EQ(world.take_changes(eager).at(0).changes, kMoved);
    scene.set_parent(id, spawn("Hand"));
    EXPECT_EQ(world.take_changes(eager).at(0).changes, kScaled);
    EXPECT_EQ(world.take_changes(slow).at(0).changes, kMoved | kScaled);
    EXPECT_FALSE(world.has_changes(idle));
}

TEST_F(SceneTest, SubscribersAreLimited) {
    World fresh;
    for (std::size_t i = 0; i < World::kMostSubscribers; ++i) {
        fresh.subscribe();
    }
    EXPECT_THROW(fresh.subscribe(), Error);
}

TEST_F(SceneTest, ContactsIn3DAnd2DArriveInOneListAndEndBeforeTheirObjectsGo) {
    const ObjectId ship = spawn_box("Ship");
    const ObjectId rock = spawn_box("Rock");
    const ObjectId zone = spawn("Zone", body(BodyKind::Trigger));
    const ObjectId ball = spawn("Ball", body(BodyKind::Dynamic));
    scene.arcade.set_velocity(rock, {3, 0});
    const auto collected = [&] {
        scene.collect_contacts();
        std::vector<std::tuple<ContactKind, ObjectId, ObjectId>> pairs;
        for (const ContactEvent& contact : scene.contacts()) {
            pairs.emplace_back(contact.kind, contact.a, contact.b);
        }
        return pairs;
    };

    touch();
    ASSERT_EQ(collected(), (std::vector{std::tuple(ContactKind::TriggerEnter, zone, ball),
                                        std::tuple(ContactKind::CollisionEnter, ship, rock)}));
    EXPECT_EQ(scene.contacts()[1].point, Vec3(5, 5, 0));
    EXPECT_EQ(scene.contacts()[1].relative_velocity, Vec3(3, 0, 0));
    EXPECT_TRUE(collected().empty());

    scene.prepare_to_destroy(rock);
    scene.prepare_to_destroy(ball);
    EXPECT_EQ(collected(), (std::vector{std::tuple(ContactKind::TriggerExit, zone, ball),
                                        std::tuple(ContactKind::CollisionExit, ship, rock)}));
    scene.destroy(rock);
    scene.destroy(ball);
    EXPECT_TRUE(collected().empty());
}

TEST_F(SceneTest, ClearingDropsEverythingButLooseObjects) {
    scene.sprites.set_caption(spawn_box("Ship"), {.text = "Ship", .size = 10});
    spawn_box("Rock");
    spawn("Zone", body(BodyKind::Trigger));
    spawn("Ball", body(BodyKind::Dynamic));
    const ObjectId loose = spawn_loose("Spare");
    touch();
    take_heard();

    scene.clear();
    EXPECT_EQ(take_heard(), Words{"clear 1"});
    scene.collect_contacts();
    EXPECT_TRUE(scene.contacts().empty());
    EXPECT_FALSE(solid_at(0));
    EXPECT_TRUE(scene.arcade.collisions().overlapping(kBox.box, true).empty());

    scene.activate(loose);
    EXPECT_EQ(take_heard(), Words{"added Spare"});
    EXPECT_EQ(texts(), Words{"Spare"});
}

TEST_F(SceneTest, OnlyAbandonedObjectsThatNeverCameIntoALevelAreSwept) {
    const ObjectId used = spawn_loose("Used");
    const ObjectId unused = spawn_loose("Unused");
    scene.activate(used);
    take_heard();
    scene.abandon(used);
    scene.abandon(unused);
    scene.sweep();
    EXPECT_EQ(take_heard(), Words{"removed Unused"});
    EXPECT_TRUE(world.alive(used));
    EXPECT_FALSE(world.alive(unused));
}

TEST_F(SceneTest, AnObjectInheritsNothingFromTheOneThatHadItsSlot) {
    const Subscriber reader = world.subscribe();
    const ObjectId old = spawn("Old", body(BodyKind::Static));
    scene.arcade.collisions().set(old, kBox);
    scene.arcade.set_velocity(old, {1, 0});
    scene.sprites.set_caption(old, {.text = "Old", .size = 10});
    world.watch(reader, old, true);
    world.set_scale(old, Vec3(2));
    scene.destroy(old);

    const ObjectId heir = spawn_loose("Heir");
    ASSERT_EQ(slot_of(heir), slot_of(old));
    scene.abandon(old);
    scene.sweep();
    ASSERT_TRUE(world.alive(heir));
    scene.activate(heir);
    EXPECT_FALSE(world.alive(old));
    EXPECT_FALSE(scene.physics.kind(heir));
    EXPECT_EQ(scene.arcade.velocity(heir).x, 0);
    EXPECT_TRUE(scene.arcade.collisions().overlapping(kBox.box, true).empty());
    EXPECT_EQ(texts(), Words{"Heir"});

    world.watch(reader, heir, true);
    world.set_position(heir, {1, 0, 0});
    const std::vector<TransformChange> changes = world.take_changes(reader);
    ASSERT_EQ(changes.size(), 1U);
    EXPECT_EQ(changes[0].id, heir);
    EXPECT_EQ(changes[0].changes, kMoved);
}

TEST_F(SceneTest, SpritesLieUnderTheUiInTheOrderOfTheirDepth) {
    scene.view.canvas().text("UI", {});
    scene.sprites.set_caption(spawn("Near", {}, {.position = Vec3(0, 0, 1)}), {.text = "Near", .size = 10});
    scene.sprites.set_caption(spawn("Far"), {.text = "Far", .size = 10});
    EXPECT_EQ(texts(), (Words{"Far", "Near", "UI"}));
}

} // namespace
} // namespace carmine
