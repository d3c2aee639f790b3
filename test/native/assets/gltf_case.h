#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <cstring>
#include <string>
#include <vector>

#include "assets/gltf_reader.h"
#include "core/game_folder.h"
#include "core/json.h"
#include "support/recorded_diagnostics.h"
#include "support/scratch_folder.h"
#include "world/mesh.h"

namespace carmine {

template <class Number>
std::string bytes_of(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

inline testing::AssertionResult has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos ? testing::AssertionSuccess()
                                                : testing::AssertionFailure() << "no '" << part << "' in: " << text;
}

inline testing::AssertionResult near(const Vec3& actual, const Vec3& expected, double tolerance = 1e-4) {
    return glm::distance(actual, expected) < tolerance
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << "it is " << actual.x << ", " << actual.y << ", " << actual.z;
}

/// Starts from a level of one triangle, scene.gltf with data.bin, for a test to change and read.
class GltfCase : public testing::Test {
protected:
    GltfCase() { add_view(bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 1, 0})); }

    /// `text` is JSON.
    void set(const std::string& pointer, const std::string& text) {
        gltf[Json::json_pointer(pointer)] = Json::parse(text);
    }

    void add_view(const std::string& bytes) {
        gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", bytes.size()}});
        data += bytes;
        gltf["buffers"][0]["byteLength"] = data.size();
    }

    void save() const {
        scratch.write("scene.gltf", gltf.dump());
        scratch.write("data.bin", data);
    }

    Blueprint read_file(const std::string& path) { return read_gltf(folder, path, diagnostics); }
    Blueprint read() {
        save();
        return read_file("scene.gltf");
    }
    Primitive primitive() { return read().objects.at(0).mesh->primitives.at(0); }
    std::string refusal() {
        return error_text([&] { read(); });
    }

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
    RecordedDiagnostics diagnostics;
    std::string data;
    Json gltf = Json::parse(R"({
        "asset": {"version": "2.0"},
        "nodes": [{"name": "Door", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
        "buffers": [{"uri": "data.bin"}]})");
};

} // namespace carmine
