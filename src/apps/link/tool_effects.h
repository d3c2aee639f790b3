#pragma once

#include <optional>
#include <vector>

#include "assets/asset_library.h"
#include "core/color.h"
#include "core/math.h"
#include "core/object_id.h"
#include "draw/scene/lines.h"

namespace carmine {

class World;

inline bool same_pose(const Pose& a, const Pose& b) {
    return a.position == b.position && a.rotation == b.rotation && a.scale == b.scale;
}

/// How a level looks once its tool scripts have run, as its differences from what was authored.
struct ToolEffects {
    /// The most objects, and the most lines, that are passed on.
    static constexpr std::size_t kMost = 20'000;

    struct Changed {
        /// Its place in the level's blueprint.
        std::size_t index = 0;
        /// Relative to its authored parent.
        Pose pose;
        bool visible = true;
        std::optional<Color> tint;
    };

    struct Made {
        MeshOrigin mesh;
        /// In the world.
        Pose pose;
        std::optional<Color> tint;
    };

    bool empty() const { return changed.empty() && made.empty() && lines.empty(); }

    std::vector<Changed> changed;
    std::vector<Made> made;
    std::vector<Lines::Line> lines;
};

/// A world as it was before any script had run.
class Baseline {
public:
    Baseline() = default;
    explicit Baseline(const World& world);

    /// An authored object's place in the level's blueprint.
    std::optional<std::size_t> index_of(const World& world, ObjectId id) const;
    ToolEffects compare(const World& world, const AssetLibrary& assets, const Lines& lines) const;

private:
    struct Authored {
        ObjectId id;
        ObjectId parent;
        Pose pose;
        bool visible;
        std::optional<Color> tint;
    };

    void add_made(const World& world, const AssetLibrary& assets, ToolEffects& effects) const;

    /// In the order of creation.
    std::vector<Authored> objects_;
    std::uint64_t first_order_ = 0;
};

} // namespace carmine
