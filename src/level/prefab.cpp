#include "level/prefab.h"

#include "assets/asset_library.h"
#include "level/models.h"

namespace carmine {

std::shared_ptr<const Blueprint> read_prefab(const GameFolder& folder, AssetLibrary& assets, const std::string& path) {
    if (!path.ends_with(".json")) {
        return assets.model(path);
    }
    return assets.assembly(path, [&] {
        level::Models models(folder, assets, "");
        const level::Model& model = models.get(path);
        return Assembly{std::make_shared<const Blueprint>(model.blueprint()), models.files(), model.problems()};
    });
}

} // namespace carmine
