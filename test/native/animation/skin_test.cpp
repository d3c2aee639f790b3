#include <gtest/gtest.h>

#include "world/blueprint.h"
#include "world/parts.h"
#include "world/properties.h"
#include "world/world.h"

namespace carmine {
namespace {

/// Blueprints as a level's edits leave them, of a model with a mesh and two joints.
class SkinTies : public testing::Test {
protected:
    int add(int parent, const std::shared_ptr<const AnimationBinding>& binding = nullptr) {
        blueprint.objects.push_back(
            {.parent = parent, .properties = std::make_shared<Properties>(), .binding = binding});
        return static_cast<int>(blueprint.objects.size()) - 1;
    }

    std::vector<ObjectId> joints_of(ObjectId id) { return world.parts().animation_states.get(id).joints; }

    std::shared_ptr<const std::vector<AnimationClip>> clips = std::make_shared<std::vector<AnimationClip>>();
    std::shared_ptr<AnimationBinding> hip =
        std::make_shared<AnimationBinding>(AnimationBinding{.clips = clips, .node = 1});
    std::shared_ptr<AnimationBinding> knee =
        std::make_shared<AnimationBinding>(AnimationBinding{.clips = clips, .node = 2});
    std::shared_ptr<AnimationBinding> mesh = std::make_shared<AnimationBinding>(
        AnimationBinding{.clips = clips, .skin = std::make_shared<Skin>(Skin{{.node = 1}, {.node = 2}})});
    Blueprint blueprint;
    World world;
};

TEST_F(SkinTies, FindAJointThatWasMovedAway) {
    const int moved = add(ObjectPlan::kRoot, knee);
    const int armature = add(ObjectPlan::kRoot);
    const int skinned = add(armature, mesh);
    const int stayed = add(armature, hip);
    const std::vector<ObjectId> ids = world.instantiate(blueprint);
    EXPECT_EQ(joints_of(ids[skinned]), (std::vector{ids[stayed], ids[moved]}));
}

TEST_F(SkinTies, NeverBorrowATwinsJoint) {
    const int first = add(ObjectPlan::kRoot);
    add(first, mesh);
    add(add(first, hip), knee);
    const int second = add(ObjectPlan::kRoot);
    add(second, mesh);
    add(second, hip);
    const std::vector<ObjectId> ids = world.instantiate(blueprint);
    EXPECT_EQ(joints_of(ids[1]), (std::vector{ids[2], ids[3]}));
    EXPECT_EQ(joints_of(ids[5]), (std::vector{ids[6], kNoObject}));
}

TEST_F(SkinTies, ACopyTakesTheJointsThatWereCopiedAndSharesTheRest) {
    add(add(ObjectPlan::kRoot, mesh), hip);
    add(ObjectPlan::kRoot, knee);
    const std::vector<ObjectId> ids = world.instantiate(blueprint);
    const std::vector<ObjectId> copies = world.copy(ids[0]);
    EXPECT_EQ(joints_of(copies[0]), (std::vector{copies[1], ids[2]}));
}

} // namespace
} // namespace carmine
