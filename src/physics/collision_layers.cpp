#include "physics/collision_layers.h"

namespace carmine::sim {

CollisionLayers::CollisionLayers(const std::map<std::string, std::vector<std::string>>& lists) {
    for (const auto& [name, partners] : lists) {
        CollisionLayer& layer = named(name);
        layer.limited = true;
        for (const std::string& partner : partners) {
            layer.partners.push_back(&named(partner));
            named(partner).partners.push_back(&layer);
        }
    }
}

CollisionLayer& CollisionLayers::named(const std::string& name) {
    const std::string key = name.empty() ? "default" : name;
    return layers_.try_emplace(key, CollisionLayer{.name = key}).first->second;
}

} // namespace carmine::sim
