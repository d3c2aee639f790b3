#include "draw/scene/deformer.h"

#include <glm/matrix.hpp>

#include "draw/scene/box.h"
#include "world/parts.h"
#include "world/world.h"

namespace carmine {

namespace {

Bounds widened(const Bounds& bounds, const Bounds& reach) { return {bounds.min + reach.min, bounds.max + reach.max}; }

/// Lists the morph targets that have any weight, and gives how far they may move a vertex.
Bounds list_morphs(const Mesh& mesh, const std::vector<float>& weights, std::vector<glm::vec4>& data) {
    Bounds reach;
    for (std::size_t target = 0; target < std::min(weights.size(), mesh.morph_bounds.size()); ++target) {
        if (const float weight = weights[target]; weight != 0) {
            data.emplace_back(target, weight, 0, 0);
            const glm::vec3 one = mesh.morph_bounds[target].min * weight;
            const glm::vec3 other = mesh.morph_bounds[target].max * weight;
            reach = widened(reach, {glm::min(one, other), glm::max(one, other)});
        }
    }
    return reach;
}

} // namespace

std::optional<PosedMesh> Deformer::pose(const World& world, ObjectId id, const Mesh& mesh, double behind,
                                        std::vector<glm::vec4>& data) {
    if ((mesh.slot_bounds.empty() && mesh.morph_bounds.empty()) || !world.parts().animation_states.contains(id)) {
        return std::nullopt;
    }
    const AnimationState& state = world.parts().animation_states.get(id);
    const std::size_t first = data.size();
    const Bounds reach = list_morphs(mesh, state.weights, data);
    PosedMesh posed{.matrix = world.drawn_matrix(id, behind),
                    .bounds = widened(mesh.bounds, reach),
                    .deformation = {.first = static_cast<std::uint32_t>(first),
                                    .morphs = static_cast<std::uint32_t>(data.size() - first),
                                    .skinned = !state.joints.empty()}};
    if (!posed.deformation.skinned) {
        return posed.deformation.morphs > 0 ? std::optional(posed) : std::nullopt;
    }

    // The slots are given relative to the first joint's, which keeps floats exact and tells when all is mirrored.
    place_slots(world, state, posed.matrix, behind);
    const Vec3 mirror(glm::determinant(Mat3(slots_[1])) < 0 ? -1 : 1, 1, 1);
    const Vec3 origin(slots_[1][3]);
    posed.matrix = Pose{.position = origin, .scale = mirror}.matrix();
    const Mat4 from_world = Pose{.position = -origin * mirror, .scale = mirror}.matrix();
    Box box;
    for (std::size_t slot = 0; slot < std::min(slots_.size(), mesh.slot_bounds.size()); ++slot) {
        const Mat4 matrix = from_world * slots_[slot];
        const glm::mat4 rows = glm::transpose(matrix);
        data.insert(data.end(), {rows[0], rows[1], rows[2]});
        if (const std::optional<Bounds>& bounds = mesh.slot_bounds[slot]) {
            box.include(Box::around(widened(*bounds, reach), matrix));
        }
    }
    posed.bounds = {box.min, box.max};
    return posed;
}

void Deformer::place_slots(const World& world, const AnimationState& state, const Mat4& own, double behind) {
    const Skin& skin = *state.binding->skin;
    joints_.assign(skin.size(), std::nullopt);
    for (std::size_t joint = 0; joint < skin.size(); ++joint) {
        const ObjectId id = state.joints[joint];
        if (!world.alive(id)) {
            continue;
        }
        const std::size_t parent = skin[joint].parent;
        const std::optional<Mat4> above = parent < joint ? joints_[parent] : std::nullopt;
        const bool follows =
            above && world.parent(id) == state.joints[parent] && !world.parts().previous_poses.contains(id);
        joints_[joint] = follows ? *above * world.local(id).matrix() : world.drawn_matrix(id, behind);
    }
    slots_.assign(skin.size() + 1, own);
    for (std::size_t slot = 1; slot < slots_.size(); ++slot) {
        // What hung on a joint that is gone goes stiff, and follows the nearest one above it.
        for (std::size_t joint = slot - 1; joint != Bone::kNone; joint = skin[joint].parent) {
            if (const std::optional<Mat4>& matrix = joints_[joint]) {
                slots_[slot] = *matrix * skin[joint].inverse_bind;
                break;
            }
        }
    }
}

} // namespace carmine
