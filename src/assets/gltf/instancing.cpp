#include "assets/gltf/instancing.h"

#include <glm/gtc/quaternion.hpp>

#include "world/instance_set.h"
#include "world/properties.h"

namespace carmine::gltf {

namespace {

/// An absent attribute gives `fallback`.
template <class Vector>
Vector element_of(const Accessor* accessor, std::size_t element, Vector fallback) {
    for (int lane = 0; accessor != nullptr && lane < Vector::length(); ++lane) {
        fallback[lane] = accessor->number(element, lane);
    }
    return fallback;
}

std::vector<InstanceSet::Place> read_places(Accessors& accessors, const Field& attributes, Budget& budget) {
    std::optional<std::size_t> count;
    const auto attribute = [&](const char* name, std::size_t width) -> const Accessor* {
        if (!attributes[name]) {
            return nullptr;
        }
        const Accessor& accessor = accessors.get(attributes[name]);
        accessor.require_width(width, width, name);
        if (count && *count != accessor.count) {
            attributes[name].fail(concat("has ", accessor.count, " elements, but the one before it has ", *count));
        }
        count = accessor.count;
        return &accessor;
    };
    const Accessor* positions = attribute("TRANSLATION", 3);
    const Accessor* rotations = attribute("ROTATION", 4);
    const Accessor* scales = attribute("SCALE", 3);

    budget.spend(count.value_or(1), sizeof(InstanceSet::Place));
    std::vector<InstanceSet::Place> places(count.value_or(1));
    for (std::size_t i = 0; i < places.size(); ++i) {
        const glm::dvec4 turn = element_of(rotations, i, glm::dvec4(0, 0, 0, 1));
        const Pose pose{element_of(positions, i, Vec3(0)), glm::normalize(Quat::wxyz(turn.w, turn.x, turn.y, turn.z)),
                        element_of(scales, i, Vec3(1))};
        places[i] = InstanceSet::place_of(pose.matrix());
    }
    return places;
}

glm::vec3 unit(const Vec3& vector) { return glm::length(vector) > 0 ? glm::normalize(vector) : Vec3(0, 1, 0); }

void append_copy(Primitive& joined, const Primitive& original, const Mat4& matrix) {
    const Mat3 axes(matrix);
    const float mirror = glm::determinant(axes) < 0 ? -1 : 1;
    const Mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    const bool reversed = mirror < 0 && original.topology == Topology::Triangles;
    for (std::size_t i = 0; i < original.indices.size(); ++i) {
        const std::uint32_t index = original.indices[reversed ? original.indices.size() - 1 - i : i];
        joined.indices.push_back(static_cast<std::uint32_t>(joined.positions.size()) + index);
    }
    for (const glm::vec3& position : original.positions) {
        joined.positions.emplace_back(matrix * glm::dvec4(position, 1));
    }
    for (const glm::vec3& normal : original.normals) {
        joined.normals.push_back(unit(cofactors * Vec3(normal)) * mirror);
    }
    for (const glm::vec4& tangent : original.tangents) {
        joined.tangents.emplace_back(unit(axes * Vec3(tangent)), tangent.w * mirror);
    }
    for (std::size_t set = 0; set < joined.uvs.size(); ++set) {
        joined.uvs[set].insert(joined.uvs[set].end(), original.uvs[set].begin(), original.uvs[set].end());
    }
    joined.colors.insert(joined.colors.end(), original.colors.begin(), original.colors.end());
}

std::shared_ptr<const Mesh> join(const Mesh& original, const InstanceSet& instance_set, Budget& budget) {
    constexpr std::size_t kLargestVertex = 18 * sizeof(float);
    auto mesh = std::make_shared<Mesh>();
    for (const Primitive& primitive : original.primitives) {
        budget.spend(instance_set.size(), (primitive.positions.size() * kLargestVertex) +
                                              (primitive.indices.size() * sizeof(std::uint32_t)));
        Primitive& joined = mesh->primitives.emplace_back();
        joined.topology = primitive.topology;
        joined.material = primitive.material;
        for (const InstanceSet::Place& place : instance_set.places()) {
            append_copy(joined, primitive, InstanceSet::matrix_of(place));
        }
    }
    mesh->bounds = instance_set.cells().front().bounds;
    for (const InstanceSet::Cell& cell : instance_set.cells()) {
        mesh->bounds = {glm::min(mesh->bounds.min, cell.bounds.min), glm::max(mesh->bounds.max, cell.bounds.max)};
    }
    return mesh;
}

} // namespace

void read_instances(Document& document, Accessors& accessors, const Field& node, ObjectPlan& plan) {
    const Field attributes = node.extension("EXT_mesh_gpu_instancing")["attributes"];
    if (!attributes || !plan.mesh) {
        return;
    }
    Budget& budget = document.budgets().geometry;
    auto instance_set =
        std::make_shared<const InstanceSet>(read_places(accessors, attributes, budget), plan.mesh->bounds);
    for (const InstanceSet::Cell& cell : instance_set->cells()) {
        if (std::max(glm::length(Vec3(cell.bounds.min)), glm::length(Vec3(cell.bounds.max))) > kLargestMeasure) {
            attributes.fail("puts a copy past the limit of 1e12");
        }
    }
    if (instance_set->size() == 0) {
        plan.mesh = nullptr;
    } else if (plan.properties->body) {
        plan.mesh = join(*plan.mesh, *instance_set, budget);
    } else {
        plan.instance_set = std::move(instance_set);
    }
}

} // namespace carmine::gltf
