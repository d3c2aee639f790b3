#include "world/loose.h"

#include "world/blueprint.h"
#include "world/properties.h"
#include "world/world.h"

namespace carmine {

namespace {

/// Its properties are what tells a loose object from a part of a template, which is inactive too.
const ObjectPlan& loose_plan() {
    static const ObjectPlan kPlan{.properties = std::make_shared<const Properties>()};
    return kPlan;
}

} // namespace

ObjectId create_loose(World& world) {
    const ObjectId id = world.create(loose_plan());
    world.set_active(id, false);
    return id;
}

bool is_loose(const World& world, ObjectId id) {
    return !world.active(id) && world.parent(id) == kNoObject && &world.properties(id) == loose_plan().properties.get();
}

} // namespace carmine
