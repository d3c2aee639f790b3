#include "assets/gltf_reader.h"

#include <new>

#include "assets/gltf/references.h"
#include "assets/gltf/scene.h"
#include "core/game_folder.h"
#include "os/process.h"

namespace carmine {

namespace {

constexpr std::size_t kManyObjects = 2000;

} // namespace

Blueprint read_gltf(const GameFolder& folder, const std::string& path, Diagnostics& diagnostics) {
    std::vector<std::string> linked_files;
    return read_gltf(folder, path, diagnostics, linked_files);
}

Blueprint read_gltf(const GameFolder& folder, const std::string& path, Diagnostics& diagnostics,
                    std::vector<std::string>& linked_files) {
    Blueprint blueprint{.file = GameFolder::normalize(path)};
    try {
        gltf::Document document(folder, blueprint.file, diagnostics);
        blueprint.objects = gltf::read_scene(document);
        gltf::check_references(document.root());
        const std::vector<std::string> files = document.linked_files();
        linked_files.insert(linked_files.end(), files.begin(), files.end());
    } catch (const Error& error) {
        throw Error(error.where().file.empty() ? Location{blueprint.file} : error.where(), error.what());
    } catch (const std::bad_alloc&) {
        throw Error({blueprint.file}, "there is not enough memory to read it");
    } catch (const std::length_error&) {
        throw Error({blueprint.file}, "there is not enough memory to read it");
    }
    // A large level's JSON leaves more memory idle than its objects take, and Ruby's heap cannot reuse that.
    if (blueprint.objects.size() > kManyObjects) {
        os::release_free_memory();
    }
    return blueprint;
}

} // namespace carmine
