#include "apps/link/tool_effects.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "draw/tint.h"
#include "world/parts.h"
#include "world/world.h"

namespace carmine {

namespace {

bool is_usable(const Pose& pose) {
    return is_finite(pose.position) && is_finite(pose.scale) && std::isfinite(glm::dot(pose.rotation, pose.rotation));
}

Pose pose_under(const World& world, ObjectId id, ObjectId parent) {
    if (world.parent(id) == parent) return world.local(id);
    return Pose::from_matrix(world.alive(parent) ? glm::inverse(world.matrix(parent)) * world.matrix(id)
                                                 : world.matrix(id));
}

Color shown_tint(const World& world, ObjectId id) {
    const glm::vec4 tint = tint_of(world, id);
    return {linear_to_srgb(tint.r), linear_to_srgb(tint.g), linear_to_srgb(tint.b),
            static_cast<std::uint8_t>(std::lround(tint.a * 255))};
}

} // namespace

Baseline::Baseline(const World& world) {
    for (const ObjectId id : world.objects()) {
        objects_.push_back({id, world.parent(id), world.local(id), world.visible(id), world.tint(id)});
    }
    if (!objects_.empty()) first_order_ = world.order(objects_.front().id);
}

std::optional<std::size_t> Baseline::index_of(const World& world, ObjectId id) const {
    const std::uint64_t index = world.order(id) - first_order_;
    return index < objects_.size() && objects_[index].id == id ? std::optional<std::size_t>(index) : std::nullopt;
}

ToolEffects Baseline::compare(const World& world, const AssetLibrary& assets, const Lines& lines) const {
    ToolEffects effects;
    for (std::size_t index = 0; index < objects_.size() && effects.changed.size() < ToolEffects::kMost; ++index) {
        const Authored& was = objects_[index];
        if (!world.alive(was.id)) {
            effects.changed.push_back({index, was.pose, false, was.tint});
            continue;
        }
        const ToolEffects::Changed now{index, pose_under(world, was.id, was.parent), world.visible(was.id),
                                       world.tint(was.id)};
        if ((!same_pose(now.pose, was.pose) || now.visible != was.visible || now.tint != was.tint) &&
            is_usable(now.pose)) {
            effects.changed.push_back(now);
        }
    }
    add_made(world, assets, effects);
    effects.lines.assign(lines.all().begin(), lines.all().begin() + std::min(lines.all().size(), ToolEffects::kMost));
    return effects;
}

void Baseline::add_made(const World& world, const AssetLibrary& assets, ToolEffects& effects) const {
    std::unordered_map<const Mesh*, std::optional<MeshOrigin>> origins;
    for (const auto& [id, mesh] : world.parts().meshes.reach()) {
        if (index_of(world, id) || !world.shown(id) || effects.made.size() == ToolEffects::kMost) continue;
        const auto [origin, fresh] = origins.try_emplace(mesh.get());
        if (fresh) origin->second = assets.origin_of(*mesh);
        if (const Pose pose = pose_under(world, id, kNoObject); origin->second && is_usable(pose)) {
            effects.made.push_back({*origin->second, pose, shown_tint(world, id)});
        }
    }
}

} // namespace carmine
