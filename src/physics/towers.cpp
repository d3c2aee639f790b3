#include "physics/towers.h"

#include <utility>

#include "physics/contacts.h"

namespace carmine::sim {

namespace {

/// Up to this many storeys stand without help.
constexpr int kLowStoreys = 10;
constexpr int kMostStoreys = 30;
constexpr int kIterationsPerStorey = 4;
/// A normal with more than this of the vertical belongs to something that lies flat.
constexpr double kFlat = 0.95;

/// Null unless exactly one body holds it up. A heap is steady enough, and would be costly to help.
const Body* sole_support(const Body& body) {
    const Body* support = nullptr;
    for (const Touch* touch : body.touches) {
        const bool first = touch->bodies[0] == &body;
        const Body* other = touch->bodies[first ? 1 : 0];
        if (!other->is_trigger() && (first ? touch->normal.y : -touch->normal.y) > kFlat) {
            if (support != nullptr) {
                return nullptr;
            }
            support = other;
        }
    }
    return support;
}

} // namespace

void steady_tower(Body& body) {
    if (!std::exchange(body.recount_storeys, false)) {
        return;
    }
    const Body* support = sole_support(body);
    const int storeys = std::min(support != nullptr ? support->storeys + 1 : 1, kMostStoreys);
    if (storeys != body.storeys) {
        body.storeys = storeys;
        for (const Touch* touch : body.touches) {
            touch->bodies[touch->bodies[0] == &body ? 1 : 0]->recount_storeys = true;
        }
        // Bodies that touch are solved together, with the most iterations that any of them asks for. 0 is the usual.
        body.jolt->GetMotionProperties()->SetNumVelocityStepsOverride(
            storeys > kLowStoreys ? kIterationsPerStorey * (storeys - (kLowStoreys / 2)) : 0);
    }
}

} // namespace carmine::sim
