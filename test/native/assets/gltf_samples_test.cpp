#include <filesystem>

#include "assets/gltf_case.h"
#include "core/files.h"
#include "world/instance_set.h"
#include "world/properties.h"

namespace carmine {
namespace {

GameFolder blender_folder() { return GameFolder(engine_file("fixtures/blender")); }

Json expectations(const GameFolder& folder) { return Json::parse(folder.read("expected.json", 16 * kMegabyte)); }

Vec3 to_vector(const Json& list) { return {list[0].get<double>(), list[1].get<double>(), list[2].get<double>()}; }

std::vector<Mat4> world_matrices(const Blueprint& blueprint) {
    std::vector<Mat4> matrices;
    matrices.reserve(blueprint.objects.size());
    for (const ObjectPlan& plan : blueprint.objects) {
        matrices.push_back((plan.parent == ObjectPlan::kRoot ? Mat4(1) : matrices.at(plan.parent)) *
                           plan.pose.matrix());
    }
    return matrices;
}

std::size_t count_triangles(const Blueprint& blueprint) {
    std::size_t triangles = 0;
    for (const ObjectPlan& plan : blueprint.objects) {
        const std::size_t copies = plan.instance_set ? plan.instance_set->size() : 1;
        for (std::size_t i = 0; plan.mesh && i < plan.mesh->primitives.size(); ++i) {
            const Primitive& primitive = plan.mesh->primitives[i];
            triangles += primitive.topology == Topology::Triangles ? copies * primitive.indices.size() / 3 : 0;
        }
    }
    return triangles;
}

void expect_objects(const Blueprint& blueprint, const Json& expected) {
    ASSERT_EQ(blueprint.objects.size(), expected.size());
    const std::vector<Mat4> matrices = world_matrices(blueprint);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        SCOPED_TRACE(expected[i].dump());
        const ObjectPlan& plan = blueprint.objects[i];
        EXPECT_EQ(plan.name ? Json(*plan.name) : Json(), expected[i]["name"]);
        EXPECT_TRUE(near(Vec3(matrices[i][3]), to_vector(expected[i]["position"]), 1e-3));
        if (expected[i].contains("direction")) {
            EXPECT_TRUE(near(-Vec3(matrices[i][2]), to_vector(expected[i]["direction"])));
        }
    }
}

void expect_properties(const ObjectPlan& plan, const Json& expected) {
    Json values = Json::object();
    for (const char* layer : {"/mesh_extras", "/camera/extras", "/light/extras", "/extras"}) {
        if (const Json extras = expected.value(Json::json_pointer(layer), Json()); extras.is_object()) {
            values.update(extras);
        }
    }
    // As text, so that 3.0 differs from 3.
    EXPECT_EQ(plan.properties->values ? plan.properties->values->dump() : "{}", values.dump());
    EXPECT_EQ(plan.lens.has_value(), expected.contains("camera"));
    EXPECT_EQ(plan.light.has_value(), expected.contains("light"));
}

TEST(BlenderExports, HaveThePositionsAndPropertiesThatBlenderShowed) {
    const Json files = expectations(blender_folder());
    for (const char* file : {"props.glb", "props_separate/props.gltf", "no_extras.glb", "playground.glb"}) {
        SCOPED_TRACE(file);
        RecordedDiagnostics diagnostics;
        const Blueprint level = read_gltf(blender_folder(), file, diagnostics);
        const Json& objects = files.at(file)["world"];
        expect_objects(level, objects);
        EXPECT_EQ(count_triangles(level), files[file]["triangles"]);
        for (std::size_t i = 0; i < level.objects.size(); ++i) {
            expect_properties(level.objects[i], objects.at(i));
        }
        EXPECT_FALSE(has(diagnostics.text, "texture"));
    }
}

TEST(BlenderExports, ReportAScriptLeftAtItsDefault) {
    RecordedDiagnostics diagnostics;
    read_gltf(blender_folder(), "props.glb", diagnostics);
    EXPECT_TRUE(
        has(diagnostics.text, R"(props.glb: error: on "ScriptLeftAtDefault", the property "script" must be text)"));
    EXPECT_EQ(diagnostics.error_count(), 1);
}

TEST(BlenderExports, HaveTheSameShapesWhenCompressedWithDraco) {
    RecordedDiagnostics diagnostics;
    const Blueprint plain = read_gltf(blender_folder(), "props.glb", diagnostics);
    const Blueprint packed = read_gltf(blender_folder(), "props_draco.glb", diagnostics);
    ASSERT_EQ(packed.objects.size(), plain.objects.size());
    EXPECT_EQ(count_triangles(packed), count_triangles(plain));
    for (std::size_t i = 0; i < plain.objects.size(); ++i) {
        if (const auto& mesh = plain.objects[i].mesh) {
            EXPECT_TRUE(near(packed.objects[i].mesh->bounds.min, mesh->bounds.min, 1e-2));
            EXPECT_TRUE(near(packed.objects[i].mesh->bounds.max, mesh->bounds.max, 1e-2));
        }
    }
}

TEST(KhronosSamples, MatchTheirExpectations) {
    const auto path = std::filesystem::canonical(engine_file("fixtures")) / "../../../shared/khronos";
    if (!std::filesystem::exists(path / "expected.json")) {
        GTEST_SKIP() << "the sample models in ../shared/khronos are absent";
    }
    const GameFolder folder(path);
    const Json models = expectations(folder);
    for (const auto& [file, expected] : models.items()) {
        SCOPED_TRACE(file);
        RecordedDiagnostics diagnostics;
        const Blueprint model = read_gltf(folder, file, diagnostics);
        expect_objects(model, expected["world"]);
        EXPECT_FALSE(has(diagnostics.text, "texture"));
        EXPECT_EQ(count_triangles(model), expected["triangles"]);
    }
}

} // namespace
} // namespace carmine
