#include <algorithm>
#include <cstdlib>

#include "assets/asset_library.h"
#include "core/game_folder.h"
#include "json_mutator.h"
#include "level/level_document.h"
#include "support/recorded_diagnostics.h"
#include "support/scratch_folder.h"
#include "world/world.h"

namespace carmine {
namespace {

constexpr std::string_view kModel = R"({"asset": {"version": "2.0"}, "nodes": [
    {"name": "House", "children": [1, 2, 3], "scale": [-1, 2, 1]}, {"name": "Door", "extras": {"script": "door;lock"}},
    {"name": "Door", "extras": {"speed": 2}}, {}, {"name": "a/b", "extras": {"prefab": 1}}]})";
constexpr std::string_view kPrefab = R"({"format": 1, "objects": [{"path": "Crate", "add": {"shape": "cube"}},
    {"path": "Crate/House", "add": {"prefab": "scene.gltf"}}]})";

/// A game with a model and a prefab for the level file to refer to.
struct Game {
    Game() {
        scratch.write("scene.gltf", kModel);
        scratch.write("prefabs/crate.json", kPrefab);
    }

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
};

void load(std::string_view text) {
    static const Game kGame;
    kGame.scratch.write("scene.json", text);
    RecordedDiagnostics diagnostics;
    AssetLibrary assets(kGame.folder, diagnostics);
    const LevelDocument level(kGame.folder, assets, {.file = "scene.json", .model = "scene.gltf"});
    level.problems();
    level.orphans();
    const BuiltLevel built = level.build();

    // What would be saved opens again as the same objects.
    const std::string saved = level.text();
    try {
        if (LevelDocument(kGame.folder, assets, {"scene.json", "scene.gltf", saved}).build().keys != built.keys) {
            std::abort();
        }
    } catch (const Error&) {
        std::abort();
    }
    World().instantiate(built.blueprint);
}

} // namespace
} // namespace carmine

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    carmine::error_text([&] { carmine::load({data, size}); });
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    const auto changed = seed % 2 == 0 ? carmine::mutate_json(std::string(data, data + size), seed) : std::nullopt;
    if (!changed || changed->size() > most) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::ranges::copy(*changed, data);
    return changed->size();
}
// NOLINTEND(readability-identifier-naming)
