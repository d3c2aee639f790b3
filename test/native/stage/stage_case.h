#pragma once

#include <gtest/gtest.h>

#include "apps/stage/editor_camera.h"
#include "apps/stage/stage.h"
#include "core/game_folder.h"
#include "level/level_document.h"
#include "support/scratch_folder.h"

namespace carmine {

/// A level on a stage, seen by the editor's camera as it first stands.
class StageCase : public testing::Test {
protected:
    /// Takes the entries of a level file.
    void open(const std::string& entries) {
        const LevelSource source{.file = "scene.json", .text = R"({"format": 1, "objects": [)" + entries + "]}"};
        level = LevelDocument(folder, assets, source).build();
        stage.show(level);
    }

    std::size_t index(const std::string& key) const { return stage.find(key).value(); }
    Mat4 matrix(const std::string& key) const { return stage.shown().matrix(stage.shown_id(index(key))); }
    Vec3 position(const std::string& key) const { return matrix(key)[3]; }
    Pixel pixel(const Vec3& point) const { return camera.sight().pixel_of(point).value(); }

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
    Diagnostics diagnostics;
    AssetLibrary assets{folder, diagnostics};
    BuiltLevel level;
    Stage stage{folder, assets};
    EditorCamera camera;
};

inline testing::AssertionResult near(const Vec3& a, const Vec3& b, double slack = 1e-6) {
    return testing::AssertionResult(glm::distance(a, b) <= slack)
           << "(" << a.x << ", " << a.y << ", " << a.z << ") against (" << b.x << ", " << b.y << ", " << b.z << ")";
}

} // namespace carmine
