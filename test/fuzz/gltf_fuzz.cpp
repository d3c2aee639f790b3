#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "assets/gltf_reader.h"
#include "core/game_folder.h"
#include "json_mutator.h"
#include "support/recorded_diagnostics.h"
#include "support/scratch_folder.h"
#include "world/mesh.h"
#include "world/world.h"

namespace carmine {
namespace {

/// What the renderer and physics rely on without checking.
bool is_sound(const Primitive& primitive) {
    const std::size_t count = primitive.positions.size();
    const auto fits = [count](const auto& values) { return values.empty() || values.size() == count; };
    return primitive.material && fits(primitive.normals) && fits(primitive.tangents) && fits(primitive.colors) &&
           std::ranges::all_of(primitive.uvs, fits) && std::ranges::all_of(primitive.positions, is_finite) &&
           std::ranges::all_of(primitive.indices, [count](std::uint32_t index) { return index < count; });
}

void load(std::string_view bytes) {
    static const ScratchFolder kScratch;
    kScratch.write("scene.glb", bytes);
    RecordedDiagnostics diagnostics;
    const Blueprint blueprint = read_gltf(GameFolder(kScratch.path()), "scene.glb", diagnostics);
    for (const ObjectPlan& plan : blueprint.objects) {
        if (!is_finite(plan.pose.position) || (plan.mesh && !std::ranges::all_of(plan.mesh->primitives, is_sound))) {
            std::abort();
        }
    }
    World().instantiate(blueprint);
}

/// Changes the JSON of a .gltf or a .glb, and mends the lengths in the header of a .glb.
std::optional<std::string> mutate(std::string file, unsigned seed) {
    constexpr std::size_t kFileLengthAt = 8;
    constexpr std::size_t kJsonLengthAt = 12;
    constexpr std::size_t kJsonAt = 20;
    if (!file.starts_with("glTF") || file.size() < kJsonAt) {
        return mutate_json(file, seed);
    }
    std::uint32_t length = 0;
    std::memcpy(&length, &file[kJsonLengthAt], sizeof length);
    std::optional<std::string> json = mutate_json(std::string_view(file).substr(kJsonAt, length), seed);
    if (!json) {
        return std::nullopt;
    }
    json->append(-json->size() % 4, ' ');
    file.replace(kJsonAt, length, *json);
    const auto store = [&](std::size_t at, std::uint32_t value) { std::memcpy(&file[at], &value, sizeof value); };
    store(kJsonLengthAt, json->size());
    store(kFileLengthAt, file.size());
    return file;
}

} // namespace
} // namespace carmine

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    carmine::error_text([&] { carmine::load({data, size}); });
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    const auto changed = seed % 2 == 0 ? carmine::mutate({data, data + size}, seed) : std::nullopt;
    if (!changed || changed->size() > most) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::ranges::copy(*changed, data);
    return changed->size();
}
// NOLINTEND(readability-identifier-naming)
