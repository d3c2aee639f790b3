#include "assets/gltf/deformation.h"

#include <glm/common.hpp>

namespace carmine::gltf {

namespace {

Bounds including(const Bounds& bounds, const glm::vec3& point) {
    return {glm::min(bounds.min, point), glm::max(bounds.max, point)};
}

void finish_influences(Mesh& mesh, Primitive& primitive, Budget& budget) {
    const std::size_t count = primitive.positions.size();
    budget.spend(count - primitive.weights.size(), 2 * sizeof(glm::vec4));
    primitive.slots.resize(count, glm::vec4(0));
    primitive.weights.resize(count, glm::vec4(0));
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        glm::vec4& weights = primitive.weights[vertex];
        const float sum = weights.x + weights.y + weights.z + weights.w;
        weights = sum > 0 ? weights / sum : glm::vec4(1, 0, 0, 0);
        const glm::vec3& position = primitive.positions[vertex];
        for (int lane = 0; lane < 4; ++lane) {
            const auto slot = static_cast<std::size_t>(primitive.slots[vertex][lane]);
            if (slot >= mesh.slot_bounds.size()) {
                budget.spend(slot + 1 - mesh.slot_bounds.size(), sizeof(Bounds));
                mesh.slot_bounds.resize(slot + 1);
            }
            if (weights[lane] > 0) {
                std::optional<Bounds>& bounds = mesh.slot_bounds[slot];
                bounds = including(bounds.value_or(Bounds{position, position}), position);
            }
        }
    }
}

void measure_morphs(Mesh& mesh, const Primitive& primitive, const Field& field) {
    const std::size_t count = primitive.positions.size();
    const std::size_t targets = primitive.displacements.size() / count;
    if (!mesh.morph_bounds.empty() && targets != mesh.morph_bounds.size()) {
        field.fail(concat("has primitives with ", mesh.morph_bounds.size(), " and with ", targets, " morph targets"));
    }
    mesh.morph_bounds.resize(targets);
    for (std::size_t i = 0; i < primitive.displacements.size(); ++i) {
        mesh.morph_bounds[i / count] = including(mesh.morph_bounds[i / count], primitive.displacements[i].position);
    }
}

} // namespace

void add_influences(Primitive& primitive, std::span<const glm::vec4> joints, std::span<const glm::vec4> weights) {
    primitive.slots.resize(joints.size(), glm::vec4(0));
    primitive.weights.resize(joints.size(), glm::vec4(0));
    for (std::size_t vertex = 0; vertex < joints.size(); ++vertex) {
        glm::vec4& kept = primitive.weights[vertex];
        for (int lane = 0; lane < 4; ++lane) {
            int weakest = 0;
            for (int other = 1; other < 4; ++other) {
                weakest = kept[other] < kept[weakest] ? other : weakest;
            }
            if (weights[vertex][lane] > kept[weakest]) {
                kept[weakest] = weights[vertex][lane];
                primitive.slots[vertex][weakest] = joints[vertex][lane] + 1;
            }
        }
    }
}

void finish_deformation(Mesh& mesh, const Field& field, Budget& budget) {
    const bool skinned =
        std::ranges::any_of(mesh.primitives, [](const Primitive& part) { return !part.slots.empty(); });
    for (Primitive& primitive : mesh.primitives) {
        if (skinned) {
            finish_influences(mesh, primitive, budget);
        }
        if (!primitive.displacements.empty()) {
            measure_morphs(mesh, primitive, field);
        }
    }
}

} // namespace carmine::gltf
