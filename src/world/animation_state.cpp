#include "world/animation_state.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "world/blueprint.h"
#include "world/parts.h"

namespace carmine {

namespace {

/// Some of a blueprint's objects, by index.
struct Range {
    std::size_t begin;
    std::size_t end;
};

/// Finds the objects of a blueprint that play a file's nodes.
class NodeIndex {
public:
    explicit NodeIndex(const std::vector<ObjectPlan>& plans) : plans_(plans), ends_(plans.size()) {
        for (std::size_t i = 0; i < plans.size(); ++i) {
            if (const auto& binding = plans[i].binding) {
                players_[{binding->clips.get(), binding->node}].push_back(i);
            }
        }
        for (std::size_t i = plans.size(); i-- > 0;) {
            ends_[i] = std::max(ends_[i], i + 1);
            if (const int parent = plans[i].parent; parent != ObjectPlan::kRoot) {
                ends_[parent] = std::max(ends_[parent], ends_[i]);
            }
        }
    }

    /// Where to look for the joints of a skinned object: everywhere, unless it has a twin.
    Range scope_of(int skinned) const {
        const AnimationBinding& binding = *plans_[skinned].binding;
        if (players_.at({binding.clips.get(), binding.node}).size() > 1) {
            for (int above = skinned; above != ObjectPlan::kRoot; above = plans_[above].parent) {
                const Range family{static_cast<std::size_t>(above), ends_[above]};
                if (std::ranges::any_of(*binding.skin,
                                        [&](const Bone& joint) { return !!find(binding, joint, family); })) {
                    return family;
                }
            }
        }
        return {0, plans_.size()};
    }

    std::optional<std::size_t> find(const AnimationBinding& skinned, const Bone& joint, Range scope) const {
        const auto players = players_.find({skinned.clips.get(), joint.node});
        if (players == players_.end()) {
            return std::nullopt;
        }
        const auto first = std::ranges::lower_bound(players->second, scope.begin);
        return first != players->second.end() && *first < scope.end ? std::optional(*first) : std::nullopt;
    }

private:
    const std::vector<ObjectPlan>& plans_;
    /// One past each object's last descendant.
    std::vector<std::size_t> ends_;
    std::map<std::pair<const void*, std::size_t>, std::vector<std::size_t>> players_;
};

bool is_skinned(const ObjectPlan& plan) { return plan.binding && plan.binding->skin; }

} // namespace

void tie_skins(Parts& parts, const Blueprint& blueprint, std::span<const ObjectId> ids) {
    if (std::ranges::none_of(blueprint.objects, is_skinned)) {
        return;
    }
    const NodeIndex nodes(blueprint.objects);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (!is_skinned(blueprint.objects[i])) {
            continue;
        }
        AnimationState& state = parts.animation_states.get(ids[i]);
        const Range scope = nodes.scope_of(static_cast<int>(i));
        for (const Bone& joint : *state.binding->skin) {
            const std::optional<std::size_t> found = nodes.find(*state.binding, joint, scope);
            state.joints.push_back(found ? ids[*found] : kNoObject);
        }
    }
}

void retie_skins(Parts& parts, std::span<const ObjectId> originals, std::span<const ObjectId> copies) {
    std::unordered_map<ObjectId, ObjectId> copy_of;
    for (std::size_t i = 0; i < copies.size(); ++i) {
        if (parts.animation_states.contains(copies[i])) {
            copy_of.emplace(originals[i], copies[i]);
        }
    }
    for (const auto& [original, copy] : copy_of) {
        for (ObjectId& joint : parts.animation_states.get(copy).joints) {
            if (const auto found = copy_of.find(joint); found != copy_of.end()) {
                joint = found->second;
            }
        }
    }
}

} // namespace carmine
