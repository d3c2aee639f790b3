#include "animation/troupe.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "world/parts.h"
#include "world/world.h"

namespace carmine {

namespace {

const Role* role_of(const World& world, ObjectId id) {
    const auto& puppets = world.parts().puppets;
    return id != kNoObject && puppets.contains(id) ? puppets.get(id).role.get() : nullptr;
}

/// Visits a subtree depth first, leaving out the descendants of any object for which `visit` gives false.
template <class Visit>
void walk(const World& world, ObjectId root, Visit visit) {
    std::vector<ObjectId> waiting{root};
    while (!waiting.empty()) {
        const ObjectId id = waiting.back();
        waiting.pop_back();
        if (visit(id) && world.has_children(id)) {
            const std::vector<ObjectId> children = world.children(id);
            waiting.insert(waiting.end(), children.rbegin(), children.rend());
        }
    }
}

/// For an object with a role: the top of its skeleton, or itself if it has none.
ObjectId leader_of(const World& world, ObjectId id) {
    const Puppet& puppet = world.parts().puppets.get(id);
    const auto joint = std::ranges::find_if(puppet.joints, [&](ObjectId each) { return world.alive(each); });
    id = joint != puppet.joints.end() ? *joint : id;
    while (role_of(world, id)->joint) {
        const Role* above = role_of(world, world.parent(id));
        if (above == nullptr || above->clips != puppet.role->clips || (!above->joint && !above->armature)) {
            break;
        }
        id = world.parent(id);
    }
    return id;
}

bool has_clips(const World& world, ObjectId animator) {
    return std::ranges::any_of(troupe_of(world, animator),
                               [&](ObjectId id) { return !role_of(world, id)->tracks.empty(); });
}

} // namespace

ObjectId find_animator(const World& world, ObjectId id) {
    ObjectId found = kNoObject;
    walk(world, id, [&](ObjectId member) {
        if (found == id) {
            return false;
        }
        if (role_of(world, member) == nullptr) {
            return true;
        }
        const ObjectId leader = leader_of(world, member);
        if (leader != found && !has_clips(world, leader)) {
            return true;
        }
        found = found == kNoObject || found == leader ? leader : id;
        return false;
    });
    return found;
}

std::vector<ObjectId> troupe_of(const World& world, ObjectId animator) {
    const Role* own = role_of(world, animator);
    std::vector<ObjectId> troupe;
    bool has_skin = false;
    walk(world, animator, [&](ObjectId id) {
        const Role* role = role_of(world, id);
        if (role == nullptr) {
            return true;
        }
        // Another model that it carries, or another copy of itself, animates on its own.
        if (own != nullptr && id != animator && (role == own || role->clips != own->clips)) {
            return false;
        }
        troupe.push_back(id);
        has_skin = has_skin || role->skin;
        return true;
    });
    // Some exporters put the mesh beside its skeleton, and its morph targets are in the same clips.
    if (own != nullptr && (own->armature || own->joint) && !has_skin) {
        for (const auto& [id, puppet] : world.parts().puppets.each()) {
            if (!puppet.joints.empty() && !puppet.weights.empty() && leader_of(world, id) == animator) {
                troupe.push_back(id);
            }
        }
    }
    return troupe;
}

std::vector<std::string_view> clips_of(const World& world, const std::vector<ObjectId>& troupe) {
    std::multimap<std::size_t, std::string_view> ranked;
    std::unordered_set<std::string_view> seen;
    for (const ObjectId id : troupe) {
        const Role& role = *role_of(world, id);
        for (const Track& track : role.tracks) {
            if (const std::string_view name = (*role.clips)[track.clip].name; seen.insert(name).second) {
                ranked.emplace(track.clip, name);
            }
        }
    }
    std::vector<std::string_view> names;
    names.reserve(ranked.size());
    for (const auto& [rank, name] : ranked) {
        names.push_back(name);
    }
    return names;
}

} // namespace carmine
