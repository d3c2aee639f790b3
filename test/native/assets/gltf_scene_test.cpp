#include <glm/gtc/quaternion.hpp>

#include "assets/asset_library.h"
#include "assets/gltf_case.h"
#include "world/properties.h"
#include "world/world.h"

namespace carmine {
namespace {

using GltfScene = GltfCase;

TEST_F(GltfScene, ListsTheChosenSceneDepthFirst) {
    set("/nodes",
        R"([{"name": "leaf"}, {"name": " a/b.001 ", "children": [3, 0]}, {"name": "elsewhere"}, {}, {"name": ""}])");
    set("/scenes", R"([{"nodes": [2]}, {"nodes": [1, 4]}])");
    set("/scene", "1");
    std::vector<std::pair<std::optional<std::string>, int>> found;
    for (const ObjectPlan& plan : read().objects) {
        found.emplace_back(plan.name, plan.parent);
    }
    EXPECT_EQ(found, (decltype(found){{" a/b.001 ", -1}, {std::nullopt, 0}, {"leaf", 0}, {"", -1}}));
}

TEST_F(GltfScene, SplitsAMirroringMatrix) {
    set("/nodes/0/matrix", "[-2,0,0,0, 0,0,3,0, 0,-4,0,0, 5,6,7,1]");
    const Pose pose = read().objects[0].pose;
    EXPECT_TRUE(near(pose.position, {5, 6, 7}));
    EXPECT_TRUE(near(pose.scale, {-2, 3, 4}));
    EXPECT_TRUE(near(to_euler(pose.rotation), {90, 0, 0}));
}

TEST_F(GltfScene, ReadsCamerasAndLights) {
    set("/nodes", R"([{"camera": 0}, {"camera": 1}, {"extensions": {"KHR_lights_punctual": {"light": 0}}}])");
    set("/cameras", R"([{"type": "perspective", "perspective": {"yfov": 1.5707963, "znear": 0.5}},
                        {"type": "orthographic", "orthographic": {"xmag": 1, "ymag": 3, "znear": 0, "zfar": 9}}])");
    set("/extensions/KHR_lights_punctual/lights",
        R"([{"type": "spot", "color": [1, 0.5, 0], "intensity": 40, "range": 7, "spot": {"innerConeAngle": 0.5235988}}])");
    const Blueprint level = read();
    EXPECT_NEAR(level.objects[0].lens->fov, 90, 1e-4);
    EXPECT_GT(level.objects[0].lens->far, 10'000);
    EXPECT_TRUE(level.objects[1].lens->orthographic);
    EXPECT_EQ(level.objects[1].lens->half_height, 3);
    const Light light = level.objects[2].light.value();
    EXPECT_EQ(light.kind, LightKind::Spot);
    EXPECT_TRUE(near(light.color * light.intensity, {40, 20, 0}));
    EXPECT_TRUE(near({light.range, light.inner_cone, light.outer_cone}, {7, 30, 45}));
}

TEST_F(GltfScene, MovesACameraFromItsOrientationChildToTheNamedObject) {
    set("/nodes", R"([{"name": "Eye", "children": [1, 2], "extras": {"a": 1}},
                      {"name": "Eye_Orientation", "camera": 0, "rotation": [-0.70710678, 0, 0, 0.70710678]},
                      {"name": "Torch", "translation": [1, 2, 3]}])");
    set("/cameras", R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}, "extras": {"a": 0, "b": 2}}])");
    const Blueprint level = read();
    World world;
    const std::vector<ObjectId> ids = world.instantiate(level);
    ASSERT_EQ(ids.size(), 3);
    EXPECT_TRUE(level.objects[0].lens && !level.objects[1].lens);
    EXPECT_EQ(level.objects[0].properties->values->dump(), R"({"a":1,"b":2})");
    EXPECT_TRUE(near(world.rotation(ids[0]) * Vec3(0, 0, -1), {0, -1, 0}));
    EXPECT_TRUE(near(world.position(ids[2]), {1, 2, 3}));
    EXPECT_TRUE(near(to_euler(world.rotation(ids[2])), {0, 0, 0}));
}

TEST_F(GltfScene, SharesMeshesAndEqualPropertiesAmongManyNodes) {
    std::string nodes = R"([{"mesh": 0, "extras": {"Tag": "odd"}})";
    for (int i = 1; i < 100'000; ++i) {
        nodes += R"(,{"mesh": 0})";
    }
    set("/meshes/0/extras", R"({"tag": "rock"})");
    set("/nodes", "0");
    std::string text = gltf.dump();
    save();
    scratch.write("scene.gltf", text.replace(text.find(R"("nodes":0)") + 8, 1, nodes + "]"));
    const Blueprint level = read_file("scene.gltf");
    ASSERT_EQ(level.objects.size(), 100'000);
    EXPECT_EQ(level.objects[0].properties->tag, "odd");
    EXPECT_EQ(level.objects[1].properties->tag, "rock");
    EXPECT_EQ(level.objects[1].properties, level.objects.back().properties);
    EXPECT_EQ(level.objects[0].mesh, level.objects.back().mesh);
}

TEST_F(GltfScene, ReportsASharedPropertyProblemOnEachObject) {
    set("/meshes/0/extras", R"({"body": "statik"})");
    set("/nodes/1", R"({"mesh": 0, "extras": "not an object"})");
    read();
    EXPECT_TRUE(has(diagnostics.text, R"(scene.gltf: error: on "Door", the property "body")"));
    EXPECT_TRUE(has(diagnostics.text, "on the unnamed object nodes[1], the property"));
}

TEST_F(GltfScene, WarnsOnceOfAnUnknownExtension) {
    set("/extensionsUsed", R"(["KHR_materials_unlit", "ACME_sparkle", "ACME_sparkle"])");
    read();
    read();
    EXPECT_EQ(diagnostics.text,
              "scene.gltf: warning: the glTF extension \"ACME_sparkle\" is not supported, and is ignored\n");
}

TEST_F(GltfScene, FollowsAnEncodedUriFromAFileWithAByteOrderMark) {
    set("/buffers/0/uri", R"("../shared%20%C3%A9/100%.bin")");
    scratch.write("shared é/100%.bin", data);
    scratch.write("scenes/two.gltf", "\xEF\xBB\xBF" + gltf.dump());
    const Blueprint level = read_file("./scenes/two.gltf");
    EXPECT_EQ(level.file, "scenes/two.gltf");
    EXPECT_TRUE(near(level.objects[0].mesh->bounds.max, {1, 1, 0}));
}

TEST_F(GltfScene, DecodesADataUri) {
    set("/buffers/0/uri",
        R"("data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQEAAAAAAAA==")");
    EXPECT_TRUE(near(read().objects[0].mesh->bounds.max, {2, 3, 0}));
}

TEST_F(GltfScene, ReportsItsProblemsAgainWhenItComesFromTheCache) {
    set("/nodes/0/extras", R"({"script": 1.0})");
    save();
    AssetLibrary library(folder, diagnostics);
    EXPECT_EQ(library.model("scene.gltf"), library.model("scene.gltf"));
    EXPECT_EQ(diagnostics.error_count(), 2);
}

TEST_F(GltfScene, IsCachedUntilItOrALinkedFileChanges) {
    AssetLibrary library(folder, diagnostics);
    save();
    const auto first = library.model("scene.gltf");
    EXPECT_EQ(library.model("./scene.gltf"), first);

    scratch.write("data.bin", bytes_of<float>({0, 0, 0, 5, 0, 0, 0, 1, 0, 0}));
    EXPECT_EQ(library.model("scene.gltf")->objects[0].mesh->bounds.max.x, 5);

    set("/nodes/0/name", R"("Trapdoor")");
    scratch.write("scene.gltf", gltf.dump());
    EXPECT_EQ(library.model("scene.gltf")->objects[0].name, "Trapdoor");

    std::filesystem::remove(folder.resolve("scene.gltf"));
    EXPECT_TRUE(has(error_text([&] { library.model("scene.gltf"); }), "scene.gltf: error: there is no such file"));
}

} // namespace
} // namespace carmine
