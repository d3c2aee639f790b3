#include "world/placement.h"

#include <algorithm>

#include "core/error.h"
#include "world/blueprint.h"
#include "world/properties.h"
#include "world/world.h"

namespace carmine {

namespace {

ObjectId place(World& world, ObjectId id, const Placement& placement) {
    try {
        if (placement.parent != world.parent(id)) {
            world.attach(id, placement.parent);
        }
        if (placement.scale) {
            world.set_scale(id, *placement.scale);
        }
        if (placement.rotation) {
            world.set_rotation(id, from_euler(*placement.rotation));
        }
        if (placement.position) {
            world.set_position(id, *placement.position);
        }
    } catch (const Error&) {
        world.destroy(id);
        throw;
    }
    // What is made under a template is part of it.
    if (placement.parent != kNoObject && !world.active(placement.parent)) {
        for (const ObjectId member : world.subtree(id)) {
            world.set_active(member, false);
        }
    }
    return id;
}

std::string stem(const std::string& path) {
    const std::string name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.rfind('.'));
}

} // namespace

ObjectId create_placed(World& world, const ObjectPlan& plan, const Placement& placement) {
    return place(world, world.create(plan, placement.parent), placement);
}

ObjectId copy_placed(World& world, ObjectId original, const Placement& placement) {
    const ObjectId id = world.copy(original).front();
    if (placement.parent == kNoObject && world.parent(original) != kNoObject) {
        world.attach(id, world.parent(original));
        world.set_parent(id, kNoObject);
    }
    return place(world, id, placement);
}

ObjectId instantiate_placed(World& world, const Blueprint& blueprint, const Placement& placement) {
    const auto is_root = [](const ObjectPlan& plan) { return plan.parent == ObjectPlan::kRoot; };
    if (std::ranges::count_if(blueprint.objects, is_root) == 1) {
        const ObjectId root = world.instantiate(blueprint).front();
        if (world.active(root)) {
            return place(world, root, placement);
        }
        // The file holds a template, and what is wanted is a living copy of it.
        try {
            const ObjectId copy = copy_placed(world, root, placement);
            world.destroy(root);
            return copy;
        } catch (const Error&) {
            world.destroy(root);
            throw;
        }
    }
    const ObjectId root = world.create({.name = stem(blueprint.file), .properties = std::make_shared<Properties>()});
    try {
        world.instantiate(blueprint, root);
    } catch (const Error&) {
        world.destroy(root);
        throw;
    }
    return place(world, root, placement);
}

} // namespace carmine
