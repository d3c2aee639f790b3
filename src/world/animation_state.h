#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/object_id.h"
#include "world/animation_binding.h"

namespace carmine {

struct Blueprint;
struct Parts;

/// The present state of an object that has a binding.
struct AnimationState {
    explicit AnimationState(std::shared_ptr<const AnimationBinding> part)
        : binding(std::move(part)), weights(binding->rest_weights), in_clip(binding->rest), posed(binding->rest) {}

    std::shared_ptr<const AnimationBinding> binding;
    std::vector<float> weights;
    /// The object for each joint of its skin, which may be gone. Empty until it is tied.
    std::vector<ObjectId> joints;

    /// The pose that clips last asked for, and the local pose that it became by way of `anchor`.
    Pose in_clip;
    Pose posed;
    /// How far the object has been moved from where its clips have it.
    Pose anchor;
};

/// Ties the skins among a blueprint's new objects to their joints. Where a model occurs twice, to the nearest.
void tie_skins(Parts& parts, const Blueprint& blueprint, std::span<const ObjectId> ids);
/// Ties copied skins to the copies of their joints. A joint that was not copied is shared with the original.
void retie_skins(Parts& parts, std::span<const ObjectId> originals, std::span<const ObjectId> copies);

} // namespace carmine
