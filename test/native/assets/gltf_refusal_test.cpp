#include <random>

#include "assets/gltf_case.h"
#include "core/files.h"
#include "world/world.h"

namespace carmine {
namespace {

std::string fixture(const std::string& name) {
    return read_file(engine_file("fixtures/blender/" + name), name, kMegabyte);
}

class GltfRefusal : public GltfCase {
protected:
    std::string refusal_of(const std::string& bytes) {
        scratch.write("level.glb", bytes);
        return error_text([&] { read_file("level.glb"); });
    }

    /// Either it is refused by name, or what is read keeps the promises of world/mesh.h. True when it is read.
    bool survives(const std::string& bytes) {
        scratch.write("level.glb", bytes);
        try {
            const Blueprint level = read_file("level.glb");
            for (const ObjectPlan& plan : level.objects) {
                EXPECT_TRUE(is_finite(plan.pose.rotation * (plan.pose.position + plan.pose.scale)));
                if (plan.mesh) {
                    std::ranges::for_each(plan.mesh->primitives, expect_whole);
                }
            }
            return true;
        } catch (const Error& error) {
            EXPECT_EQ(error.where().file, "level.glb");
            return false;
        }
    }

    static void expect_whole(const Primitive& primitive) {
        EXPECT_LT(std::ranges::max(primitive.indices), primitive.positions.size());
        EXPECT_TRUE(primitive.topology != Topology::Triangles ||
                    primitive.normals.size() == primitive.positions.size());
        EXPECT_NE(primitive.material, nullptr);
    }
};

TEST_F(GltfRefusal, NamesThePlaceAndTheCause) {
    const std::vector<std::array<const char*, 3>> cases{
        {"/asset/version", R"("1.0")", R"(it is version "1.0" of glTF)"},
        {"/asset", "null", "it is not a glTF file"},
        {"/extensionsRequired", R"(["ACME_sparkle"])", R"(it requires the glTF extension "ACME_sparkle")"},
        {"/nodes", "{}", "nodes must be a list, not {}"},
        {"/nodes/0", "7", "nodes[0] must be an object, not 7"},
        {"/nodes/0/name", "7", "nodes[0].name must be text"},
        {"/nodes/0/mesh", "1", R"(nodes[0].mesh ("Door") is 1, but the list of meshes has 1 entry)"},
        {"/nodes/0/mesh", "-1", "must be a whole number"},
        {"/nodes/0/mesh", "0.5", "must be a whole number"},
        {"/nodes/0/camera", "0", "the list of cameras has 0 entries"},
        {"/nodes/0/translation", "[1, 2]", "must be a list of 3 numbers"},
        {"/nodes/0/translation", "[1, null, 3]", R"(translation[1] ("Door") must be a number, not null)"},
        {"/nodes/0/scale", "[1, 1e39, 1]", "finite"},
        {"/nodes/0/rotation", "[0, 0, 0, 0]", "must be a quaternion of length 1"},
        {"/nodes", R"([{"scale": [1e9, 1, 1], "children": [1]}, {"scale": [1e9, 1, 1]}])", "nodes[1] has a scale"},
        {"/nodes/0/children", "[0]", "the nodes form a cycle"},
        {"/nodes", R"([{}, {"children": [2]}, {"children": [1]}])", "the nodes form a cycle"},
        {"/nodes", R"([{"children": [2]}, {"children": [2]}, {}])", "nodes[2] has two parents, nodes[0] and nodes[1]"},
        {"/scenes", R"([{"nodes": [0, 0]}])", "is in the scene twice"},
        {"/scene", "0", "the list of scenes has 0 entries"},
        {"/meshes/0/primitives/0/mode", "7", "must be from 0 to 6"},
        {"/meshes/0/primitives/0/indices", "0", "must be SCALAR for indices"},
        {"/meshes/0/primitives/0/attributes/TEXCOORD_0", "0", "must be VEC2 for TEXCOORD_0"},
        {"/meshes/0/primitives/0/material", "0", "the list of materials has 0 entries"},
        {"/accessors/0/count", "4", "accessors[0] runs to byte 48 of a buffer view that has 36"},
        {"/accessors/0/count", "18446744073709551615", "must be a whole number"},
        {"/accessors/0/count", "null", "accessors[0].count is missing"},
        {"/accessors/0/byteOffset", "4294967295", "runs to byte 4294967331"},
        {"/accessors/0/componentType", "5124", "must be one of"},
        {"/accessors/0", R"({"componentType": 5126, "type": "VEC3", "count": 2000000000})", "limit of 256 MB"},
        {"/bufferViews/0/byteStride", "4", "has elements of 12 bytes"},
        {"/bufferViews/0/byteOffset", "1", "bufferViews[0] runs to byte 37 of a buffer that has 36"},
        {"/buffers/0/byteLength", "40", R"(is truncated: "data.bin" has 36 of its 40 bytes)"},
        {"/buffers/0/uri", "null", "has no uri"},
        {"/buffers/0/uri", R"("Data.bin")", R"(there is no such file; did you mean "data.bin"?)"},
        {"/buffers/0/uri", R"("data:;base64,AA*A")", "is not valid base64"},
        {"/buffers/0/uri", R"("data.bin%00")", "must be a file name"},
        {"/buffers/0/uri", R"("../data.bin")", "outside the game's folder"},
        {"/buffers/0/uri", R"("a/%2e%2e%2f%2E%2E/data.bin")", "outside the game's folder"},
        {"/buffers/0/uri", R"("..\\data.bin")", "outside the game's folder"},
        {"/buffers/0/uri", R"("/data.bin")", "outside the game's folder"},
        {"/images", R"([{"uri": "C:\\art\\wood.png"}])", "outside the game's folder"},
        {"/images", R"([{"uri": "file:///wood.png"}])", "outside the game's folder"},
    };
    const Json sound = gltf;
    for (const auto& [pointer, value, cause] : cases) {
        gltf = sound;
        set(pointer, value);
        const std::string message = refusal();
        EXPECT_TRUE(has(message, cause)) << pointer << " = " << value;
        EXPECT_TRUE(message.starts_with("scene.gltf: error: ")) << message;
    }
}

TEST_F(GltfRefusal, ChecksTheNumbersInBuffers) {
    add_view(bytes_of<std::uint16_t>({0, 1, 3}));
    set("/accessors/1", R"({"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 3})");
    set("/accessors/2", R"({"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 2})");
    set("/meshes/0/primitives/0/attributes/NORMAL", "2");
    EXPECT_TRUE(has(refusal(), "NORMAL has 2 elements, but POSITION has 3"));
    data.replace(16, 4, bytes_of<float>({std::numeric_limits<float>::quiet_NaN()}));
    EXPECT_TRUE(has(refusal(), "accessors[0] has a number that is not finite in element 1"));
    set("/meshes/0/primitives/0/indices", "1");
    EXPECT_TRUE(has(refusal(), "meshes[0].primitives[0] has the index 3, but only 3 vertices"));
}

TEST_F(GltfRefusal, AllowsExactlyTheDepthThatTheWorldDoes) {
    for (int i = 1; i < World::kDeepestHierarchy; ++i) {
        gltf["nodes"].push_back({{"children", {i - 1}}});
    }
    EXPECT_EQ(World().instantiate(read()).size(), World::kDeepestHierarchy);
    gltf["nodes"].push_back({{"children", {World::kDeepestHierarchy - 1}}});
    EXPECT_TRUE(has(refusal(), "is nested deeper than the limit of 1000"));
}

TEST_F(GltfRefusal, StopsPropertiesThatMultiply) {
    gltf["meshes"][0]["extras"]["story"] = std::string(kMegabyte, 'a');
    for (int i = 0; i < 1000; ++i) {
        gltf["nodes"].push_back({{"mesh", 0}, {"extras", {{"number", i}}}});
    }
    EXPECT_TRUE(has(refusal(), "its custom properties would unpack to more than the limit"));
}

TEST_F(GltfRefusal, GivesUpAfterManyDamagedTextures) {
    for (int i = 0; i < 65; ++i) {
        const std::string number = std::to_string(i);
        set("/images/-", R"({"bufferView": 0})");
        set("/textures/-", R"({"source": )" + number + "}");
        set("/materials/-", R"({"emissiveTexture": {"index": )" + number + "}}");
        set("/meshes/0/primitives/-", R"({"attributes": {}, "material": )" + number + "}");
    }
    EXPECT_TRUE(has(refusal(), "more than 64 of its textures are damaged"));
}

TEST_F(GltfRefusal, StopsADracoMeshThatClaimsToBeHuge) {
    add_view(std::string("DRACO\2\2\1\1\0\0\0", 12) + "\xFF\xFF\xFF\x7F\xFF\xFF\xFF\x7F");
    set("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression", R"({"bufferView": 1, "attributes": {}})");
    EXPECT_TRUE(has(refusal(), "its meshes would unpack to more than the limit"));
}

TEST_F(GltfRefusal, RecognisesWhatIsNotAModel) {
    EXPECT_EQ(refusal_of(""), "level.glb: error: the file is empty");
    EXPECT_TRUE(has(refusal_of("version https://git-lfs.github.com/spec/v1\nsize 12\n"), "git lfs pull"));
    EXPECT_TRUE(has(refusal_of("BLENDER-v304"), "it is a .blend file"));
    EXPECT_TRUE(has(refusal_of("\x89PNG\r\n"), "it is not a glTF file"));
    EXPECT_TRUE(has(refusal_of("{\n\"asset\": }"), "level.glb:2: error: not valid JSON"));
    EXPECT_TRUE(has(refusal_of(R"({"nodes": [{"scale": [1e999, 1, 1]}]})"), "level.glb: error: not valid JSON"));
}

TEST_F(GltfRefusal, SaysThatAFileCutAnywhereIsTruncated) {
    const std::string whole = fixture("props.glb");
    for (std::size_t length = 1; length < whole.size(); length += length < 40 ? 1 : 397) {
        std::string cut = whole.substr(0, length);
        ASSERT_TRUE(has(refusal_of(cut), "level.glb: error: the file is truncated")) << length;
        if (length >= 12) {
            cut.replace(8, 4, bytes_of<std::uint32_t>({static_cast<std::uint32_t>(length)}));
            ASSERT_FALSE(survives(cut)) << length;
        }
    }
}

TEST_F(GltfRefusal, SurvivesChangedBytes) {
    std::mt19937 random(1);
    for (const char* name : {"props.glb", "props_draco.glb"}) {
        const std::string whole = fixture(name);
        int read_count = 0;
        constexpr int kRounds = 150;
        for (int round = 0; round < kRounds; ++round) {
            std::string changed = whole;
            for (int i = 0; i < 3; ++i) {
                char& byte = changed[random() % changed.size()];
                // A digit stays a digit, so that the JSON often still parses.
                byte = static_cast<char>(byte >= '0' && byte <= '9' ? '0' + (random() % 10) : random());
            }
            read_count += survives(changed) ? 1 : 0;
        }
        EXPECT_GT(read_count, 0);
        EXPECT_LT(read_count, kRounds);
    }
}

TEST_F(GltfRefusal, SurvivesValuesOfTheWrongKind) {
    scratch.write("props.bin", fixture("props_separate/props.bin"));
    Json level = Json::parse(fixture("props_separate/props.gltf"));
    const Json leaves = level.flatten();
    const Json oddities = Json::parse(R"([null, true, -1, 0, 1, 3, 0.5, 4294967295, 1e300, "", "VEC4", [], [[]], {}])");
    std::mt19937 random(2);
    for (int round = 0; round < 200; ++round) {
        const Json::json_pointer leaf(std::next(leaves.begin(), random() % leaves.size()).key());
        Json& value = level[round % 4 == 0 ? leaf.parent_pointer() : leaf];
        Json original = std::exchange(value, oddities[random() % oddities.size()]);
        survives(level.dump());
        value = std::move(original);
    }
}

} // namespace
} // namespace carmine
