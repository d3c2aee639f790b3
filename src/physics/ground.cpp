#include "physics/ground.h"

#include "physics/physics.h"

namespace carmine {

namespace {

/// Both up and down. A longer ray would be less exact.
constexpr double kReach = 2000;

} // namespace

std::optional<double> ground_height(Physics& physics, const Vec3& point, std::vector<ObjectId> ignored) {
    QueryFilter filter{.ignored = std::move(ignored)};
    while (const auto hit = physics.raycast(point + Vec3(0, kReach, 0), {0, -1, 0}, 2 * kReach, filter)) {
        if (physics.kind(hit->object) == BodyKind::Static) {
            return hit->point.y;
        }
        filter.ignored.push_back(hit->object);
    }
    return std::nullopt;
}

} // namespace carmine
