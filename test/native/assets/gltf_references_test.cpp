#include <filesystem>

#include "assets/gltf_case.h"
#include "core/files.h"

namespace carmine {
namespace {

namespace fs = std::filesystem;

class GltfReferences : public GltfCase {
protected:
    /// The refusal of the level with one thing set, which is then put back.
    std::string refusal_with(const std::string& pointer, const std::string& text) {
        const Json before = gltf;
        set(pointer, text);
        std::string message = refusal();
        gltf = before;
        return message;
    }

    /// A Draco stream of no faces that describes `count` attributes, each of `width` floats for each of `points`.
    void use_draco(const std::string& points, char count, char width) {
        std::string stream = std::string("DRACO\2\2\1\0\0\0\0", 12) + points + "\1\1" + count;
        for (char id = 0; id < count; ++id) {
            stream += {4, 9, width, 0, id};
        }
        add_view(stream + std::string(count, '\0'));
        set("/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression", R"({"bufferView": 1, "attributes": {}})");
    }

    void link(const std::string& name, const std::string& target) const {
        fs::create_symlink(target, fs::path(scratch.path()) / name);
    }

    ScratchFolder elsewhere;
};

TEST_F(GltfReferences, ChecksIndicesThatTheSceneDoesNotUse) {
    EXPECT_TRUE(has(refusal_with("/textures", R"([{"source": 3}])"), "textures[0].source is 3"));
    EXPECT_TRUE(has(refusal_with("/images", R"([{"bufferView": 3}])"), "images[0].bufferView is 3"));
    EXPECT_TRUE(has(refusal_with("/materials", R"([{"normalTexture": {"index": 0}}])"), "normalTexture.index is 0"));
    EXPECT_TRUE(has(refusal_with("/meshes/-", R"({"primitives": [{"attributes": {"_HEAT": 7}}]})"), "_HEAT is 7"));
    EXPECT_TRUE(has(refusal_with("/scenes", R"([{"nodes": [0]}, {"nodes": [1]}])"), "scenes[1].nodes[0] is 1"));
}

TEST_F(GltfReferences, ChecksRangesThatTheSceneDoesNotUse) {
    EXPECT_TRUE(has(refusal_with("/bufferViews/-", R"({"buffer": 0, "byteOffset": 1, "byteLength": 36})"),
                    "bufferViews[1] runs to byte 37 of a buffer that has 36"));
    set("/accessors/1", R"({"bufferView": 0, "componentType": 5126, "type": "MAT3", "count": 1})");
    EXPECT_EQ(refusal(), "");
    EXPECT_TRUE(has(refusal_with("/accessors/1/count", "2"), "accessors[1] runs to byte 72"));
    EXPECT_TRUE(has(refusal_with("/accessors/1/sparse", R"({"count": 1, "values": {"bufferView": 0, "byteOffset": 4},
        "indices": {"bufferView": 0, "componentType": 5121}})"),
                    "sparse.values runs to byte 40"));
}

TEST_F(GltfReferences, LimitsTheNumberOfDracoAttributes) {
    use_draco("\3", 33, 1);
    EXPECT_TRUE(has(refusal(), "has 33 attributes, and the limit is 32"));
}

TEST_F(GltfReferences, LimitsTheSizeOfDracoAttributes) {
    use_draco("\x80\x80\x40", 1, 127);
    EXPECT_TRUE(has(refusal(), "its meshes would unpack to more than the limit"));
}

TEST_F(GltfReferences, ChecksInstances) {
    set("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes", R"({"TRANSLATION": 0, "SCALE": 1})");
    set("/accessors/1", R"({"componentType": 5126, "type": "VEC3", "count": 2})");
    EXPECT_TRUE(has(refusal(), "has 2 elements, but the one before it has 3"));
    set("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes", R"({"SCALE": 1})");
    EXPECT_TRUE(has(refusal_with("/accessors/1/count", "4000000000"), "would unpack to more than the limit"));
}

TEST_F(GltfReferences, DecodesAWebpTextureThatHasNoFallback) {
    add_view(carmine::read_file(engine_file("fixtures/images/alpha.webp"), "alpha.webp", kMegabyte));
    set("/extensionsRequired", R"(["EXT_texture_webp"])");
    set("/meshes/0/primitives/0/material", "0");
    set("/materials", R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])");
    set("/textures", R"([{"extensions": {"EXT_texture_webp": {"source": 0}}}])");
    set("/images", R"([{"bufferView": 1, "mimeType": "image/webp"}])");
    const std::vector<std::uint8_t> pixels = primitive().material->base_color_map.image->pixels;
    EXPECT_EQ(std::vector(pixels.begin(), pixels.begin() + 4), (std::vector<std::uint8_t>{255, 0, 0, 255}));
    EXPECT_EQ(pixels.back(), 128);
    EXPECT_EQ(diagnostics.text, "");
}

TEST_F(GltfReferences, AUriCannotLeaveTheGameThroughALink) {
    link("file.bin", elsewhere.write("private.bin", data));
    link("folder", elsewhere.path());
    link("near.bin", "data.bin");
    EXPECT_TRUE(has(refusal_with("/buffers/0/uri", R"("file.bin")"), "a symbolic link leads outside"));
    EXPECT_TRUE(has(refusal_with("/images", R"([{"uri": "folder/private.bin"}])"), "a symbolic link leads outside"));
    EXPECT_EQ(refusal_with("/buffers/0/uri", R"("near.bin")"), "");
}

TEST_F(GltfReferences, AModelInALinkedFolderMayUseThatFolderAlone) {
    elsewhere.write("shared/data.bin", data);
    link("art", elsewhere.path() + "/shared");
    fs::create_symlink(elsewhere.write("private.bin", data), elsewhere.path() + "/shared/leak.bin");
    const auto refusal_using = [&](const std::string& uri) {
        gltf["buffers"][0]["uri"] = uri;
        elsewhere.write("shared/models/door.gltf", gltf.dump());
        return error_text([&] { read_file("art/models/door.gltf"); });
    };
    EXPECT_EQ(refusal_using("../data.bin"), "");
    EXPECT_TRUE(has(refusal_using("../leak.bin"), "a symbolic link leads outside"));
}

TEST_F(GltfReferences, ALinkToAFolderAboveTheGameOpensNothing) {
    elsewhere.write("private.bin", data);
    gltf["buffers"][0]["uri"] = "../private.bin";
    elsewhere.write("game/door.gltf", gltf.dump());
    fs::create_symlink("..", elsewhere.path() + "/game/up");
    const GameFolder game(elsewhere.path() + "/game");
    EXPECT_TRUE(has(error_text([&] { read_gltf(game, "up/game/door.gltf", diagnostics); }), "leads outside"));
}

} // namespace
} // namespace carmine
