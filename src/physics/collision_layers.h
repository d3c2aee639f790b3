#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace carmine::sim {

/// What the `layer` property names.
struct CollisionLayer {
    /// Two layers collide if either lists the other, or if neither has a list.
    bool meets(const CollisionLayer& other) const {
        return (!limited && !other.limited) || std::ranges::find(partners, &other) != partners.end();
    }

    std::string name;
    /// game.json has a list for it.
    bool limited = false;
    /// Those that it lists, and those that list it.
    std::vector<const CollisionLayer*> partners;
};

class CollisionLayers {
public:
    explicit CollisionLayers(const std::map<std::string, std::vector<std::string>>& lists);

    /// Makes a layer on first use. An empty name is "default".
    CollisionLayer& named(const std::string& name);

private:
    std::map<std::string, CollisionLayer> layers_;
};

} // namespace carmine::sim
