#include "world/collider_meshes.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include "world/mesh.h"
#include "world/parts.h"
#include "world/properties.h"
#include "world/solid_geometry.h"
#include "world/world.h"

namespace carmine {

namespace {

bool is_skinned(const World& world, ObjectId id) {
    return world.parts().animation_states.contains(id) && !world.parts().animation_states.get(id).joints.empty();
}

bool is_joint(const World& world, ObjectId id) {
    return world.parts().animation_states.contains(id) && world.parts().animation_states.get(id).binding->joint;
}

/// A joint that a clip has posed counts as at rest, so that a copy made in mid-stride gets the same collider.
const Pose& rest_pose(const World& world, ObjectId id) {
    const Pose& local = world.local(id);
    if (!is_joint(world, id)) {
        return local;
    }
    const AnimationState& state = world.parts().animation_states.get(id);
    const Pose& posed = state.posed;
    const bool by_clip =
        local.position == posed.position && local.rotation == posed.rotation && local.scale == posed.scale;
    return by_clip ? state.binding->rest : local;
}

/// From one object's space to another's. It goes by their nearest common ancestor, so copies get equal numbers.
Mat4 relative_matrix(const World& world, ObjectId from, ObjectId to) {
    std::vector<ObjectId> line;
    for (; to != kNoObject; to = world.parent(to)) {
        line.push_back(to);
    }
    Mat4 up(1);
    for (; from != kNoObject && std::ranges::find(line, from) == line.end(); from = world.parent(from)) {
        up = rest_pose(world, from).matrix() * up;
    }
    Mat4 down(1);
    for (auto step = line.begin(); step != line.end() && *step != from; ++step) {
        down = rest_pose(world, *step).matrix() * down;
    }
    return glm::inverse(down) * up;
}

PlacedMesh place(const World& world, ObjectId id, ObjectId root) {
    PlacedMesh placed{.mesh = world.parts().meshes.get(id), .slots = {relative_matrix(world, id, root)}};
    if (!world.parts().animation_states.contains(id)) {
        return placed;
    }
    const AnimationState& state = world.parts().animation_states.get(id);
    placed.morph_weights = state.binding->rest_weights;
    for (std::size_t own = 0; own < state.joints.size(); ++own) {
        const Skin& skin = *state.binding->skin;
        // What hung on a joint that is gone follows the nearest one above it.
        std::size_t joint = own;
        while (joint != Bone::kNone && !world.alive(state.joints[joint])) {
            joint = skin[joint].parent;
        }
        placed.slots.push_back(joint == Bone::kNone
                                   ? placed.slots.front()
                                   : relative_matrix(world, state.joints[joint], root) * skin[joint].inverse_bind);
    }
    return placed;
}

struct Member {
    ObjectId id;
    bool hidden = false;
    /// It hangs on a joint and does not bend, as a sword or a hat does.
    bool held = false;
};

/// The objects whose meshes make up the model under `root`.
std::vector<Member> model_under(const World& world, ObjectId root, BodyKind kind) {
    std::vector<Member> members;
    std::vector<Member> waiting{{root}};
    while (!waiting.empty()) {
        const Member above = waiting.back();
        waiting.pop_back();
        for (const ObjectId id : world.children(above.id)) {
            const Properties& properties = world.properties(id);
            if (properties.body || (properties.wheel && kind == BodyKind::Vehicle) ||
                world.active(id) != world.active(root)) {
                continue;
            }
            const Member member{id, above.hidden || !world.visible(id),
                                (above.held || is_joint(world, above.id)) && !is_skinned(world, id)};
            waiting.push_back(member);
            if (world.parts().meshes.contains(id) && !world.parts().instance_sets.contains(id)) {
                members.push_back(member);
            }
        }
    }
    if (!std::ranges::all_of(members, &Member::hidden)) {
        std::erase_if(members, [](const Member& member) { return member.hidden; });
    }
    return members;
}

/// Everything that decides a collider's geometry.
struct Recipe {
    std::vector<PlacedMesh> meshes;
    /// Only its bounds matter.
    bool boxed = false;
    /// The upright axis of a figure that gets a capsule around its trunk.
    std::optional<int> trunk;
    std::optional<Vec3> size;
    std::optional<Vec3> offset;
};

Recipe recipe_for(const World& world, ObjectId id) {
    const BodySettings& body = *world.properties(id).body;
    const bool has_mesh = world.parts().meshes.contains(id);
    std::vector<Member> members;
    if (has_mesh) {
        members.push_back({id});
    } else if (body.kind != BodyKind::Trigger) {
        members = model_under(world, id, body.kind);
    }
    Recipe recipe{.boxed = body.collider != ColliderKind::Convex && body.collider != ColliderKind::Mesh,
                  .size = body.size,
                  .offset = body.offset};
    if (body.kind == BodyKind::Character && body.collider == ColliderKind::Capsule &&
        (!has_mesh || is_skinned(world, id))) {
        recipe.trunk = standing_axis(world, id);
        if (std::ranges::any_of(members, [&](const Member& member) { return is_skinned(world, member.id); })) {
            std::erase_if(members, [](const Member& member) { return member.held; });
        }
    }
    for (const Member& member : members) {
        if (PlacedMesh placed = place(world, member.id, id); placed.is_finite()) {
            recipe.meshes.push_back(std::move(placed));
        }
    }
    return recipe;
}

std::shared_ptr<const Mesh> build(const Recipe& recipe) {
    Mesh mesh = join_meshes(recipe.meshes);
    if (mesh.primitives.front().positions.empty()) {
        mesh = box_of({glm::vec3(-0.5F), glm::vec3(0.5F)});
    } else if (recipe.boxed) {
        mesh = box_of(recipe.trunk ? trunk_bounds(mesh, *recipe.trunk) : mesh.bounds);
    }
    if (recipe.size || recipe.offset) {
        const Vec3 low(mesh.bounds.min);
        const Vec3 high(mesh.bounds.max);
        resize(mesh, recipe.size.value_or(high - low), recipe.offset.value_or((low + high) / 2.0));
    }
    return std::make_shared<const Mesh>(std::move(mesh));
}

/// It holds the meshes, so that no others can come to have their addresses.
using Key = std::pair<std::vector<std::shared_ptr<const Mesh>>, std::vector<double>>;

Key key_of(const Recipe& recipe) {
    Key key;
    auto& [meshes, numbers] = key;
    numbers = {recipe.boxed ? 1.0 : 0.0, static_cast<double>(recipe.trunk.value_or(-1))};
    for (const std::optional<Vec3>& given : {recipe.size, recipe.offset}) {
        const Vec3 vector = given.value_or(Vec3(INFINITY));
        numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
    }
    for (const PlacedMesh& placed : recipe.meshes) {
        meshes.push_back(placed.mesh);
        numbers.insert(numbers.end(), placed.morph_weights.begin(), placed.morph_weights.end());
        for (const Mat4& slot : placed.slots) {
            numbers.insert(numbers.end(), glm::value_ptr(slot), glm::value_ptr(slot) + 16);
        }
    }
    return key;
}

} // namespace

int standing_axis(const World& world, ObjectId id) {
    const Vec3 up = glm::conjugate(world.rotation(id)) * Vec3(0, 1, 0);
    if (std::abs(up.y) > 0.1) {
        return 1;
    }
    return std::abs(up.x) > std::abs(up.z) ? 0 : 2;
}

struct ColliderMeshes::Cache {
    struct Entry {
        std::shared_ptr<const Mesh> mesh;
        bool asked_for = false;
    };

    std::map<Key, Entry> entries;
};

ColliderMeshes::ColliderMeshes() : cache_(std::make_unique<Cache>()) {}

ColliderMeshes::~ColliderMeshes() = default;

std::shared_ptr<const Mesh> ColliderMeshes::of(const World& world, ObjectId id) {
    const BodySettings& body = *world.properties(id).body;
    const bool measured = body.size || body.offset;
    if (world.parts().meshes.contains(id) && !is_skinned(world, id) && !measured) {
        return world.parts().meshes.get(id);
    }
    const Recipe recipe = recipe_for(world, id);
    if (recipe.meshes.empty() && !measured) {
        return nullptr;
    }
    Cache::Entry& entry = cache_->entries[key_of(recipe)];
    if (!entry.mesh) {
        entry.mesh = build(recipe);
    }
    entry.asked_for = true;
    return entry.mesh;
}

std::size_t ColliderMeshes::size() const { return cache_->entries.size(); }

void ColliderMeshes::forget_unused() {
    for (auto entry = cache_->entries.begin(); entry != cache_->entries.end();) {
        const bool used = std::exchange(entry->second.asked_for, false) || entry->second.mesh.use_count() > 1;
        entry = used ? std::next(entry) : cache_->entries.erase(entry);
    }
}

} // namespace carmine
