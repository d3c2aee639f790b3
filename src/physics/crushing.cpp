#include "physics/crushing.h"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include <tuple>

#include "physics/space.h"

namespace carmine::sim {

namespace {

/// Metres in a step. A push this small does no harm.
constexpr float kSlightestPush = 0.0005F;
/// Cosines between a push and what is behind the body. Head on, that stops the body. At a slant the body may slide
/// away, and is jammed only once it has sunk in.
constexpr float kHeadOn = 0.95F;
constexpr float kSlanting = 0.3F;
constexpr float kDeepestSinking = 0.02F;
/// How many bodies one push is followed through.
constexpr int kLongestRow = 32;

/// Follows a push through a row of dynamic bodies to the scenery that stops them.
class Push {
public:
    Push(const Space& space, const Body& press, JPH::Vec3Arg point, JPH::Vec3Arg direction)
        : space_(space), press_(press), point_(point), direction_(direction) {}

    /// How far the body can give way, up to `wanted`.
    float room_behind(const Body& body, float wanted) {
        if (++visited_ > kLongestRow) {
            return wanted;
        }
        float room = wanted;
        for (const JPH::CollideShapeResult& hit : near(body, wanted)) {
            const Body& other = *space_.find(hit.mBodyID2);
            const float facing = hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero()).Dot(direction_);
            if (&other == &press_ || facing < kSlanting || !stops(body, other, hit, facing)) {
                continue;
            }
            const float gap = std::max(0.0F, -hit.mPenetrationDepth) / facing;
            if (gap < room) {
                const JPH::Vec3 velocity = other.jolt->GetPointVelocity(centre_of(body) + hit.mContactPointOn2);
                const float retreat = other.is_dynamic() ? room_behind(other, room - gap)
                                                         : velocity.Dot(direction_) * space_.step_seconds();
                room = std::clamp(gap + retreat, 0.0F, room);
            }
        }
        return room;
    }

private:
    static JPH::Vec3 centre_of(const Body& body) { return body.jolt->GetCenterOfMassPosition(); }

    JPH::Array<JPH::CollideShapeResult> near(const Body& body, float distance) const {
        JPH::CollideShapeSettings settings;
        settings.mMaxSeparationDistance = distance;
        const InLayers layers(kScenery | kDynamic);
        JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> found;
        space_.query().CollideShape(body.jolt->GetShape(), JPH::Vec3::sOne(), body.jolt->GetCenterOfMassTransform(),
                                    settings, centre_of(body), found, layers, layers, MetBy(body));
        // The search tree's order depends on the threads.
        std::ranges::sort(found.mHits, {}, [](const JPH::CollideShapeResult& hit) {
            return std::tuple(hit.mBodyID2.GetIndex(), hit.mSubShapeID2.GetValue(), hit.mSubShapeID1.GetValue());
        });
        return std::move(found.mHits);
    }

    bool stops(const Body& body, const Body& other, const JPH::CollideShapeResult& hit, float facing) const {
        if (hit.mPenetrationDepth > std::min(kDeepestSinking, body.jolt->GetShape()->GetInnerRadius() / 4)) {
            return true;
        }
        // What is off the line of the push, like the pivot of a seesaw, only turns the body.
        const float depth = (centre_of(body) + hit.mContactPointOn2 - point_).Dot(direction_);
        const JPH::RRayCast line{point_, direction_ * ((1.1F * depth) + kDeepestSinking)};
        JPH::RayCastResult met;
        return facing > kHeadOn && other.jolt->GetTransformedShape().CastRay(line, met);
    }

    const Space& space_;
    const Body& press_;
    JPH::Vec3 point_;
    JPH::Vec3 direction_;
    int visited_ = 0;
};

} // namespace

void limit_crushing(const Space& space, const Body& body, const Body& press, JPH::CollideShapeResult& hit) {
    const JPH::Vec3 centre = body.jolt->GetCenterOfMassPosition();
    const JPH::Vec3 direction = -hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero());
    const float advance =
        press.jolt->GetPointVelocity(centre + hit.mContactPointOn2).Dot(direction) * space.step_seconds();
    const float wanted = hit.mPenetrationDepth + advance;
    if (wanted < kSlightestPush) {
        return;
    }
    // From a little inside the body, since a line along its very side could miss what it stands on.
    Push push(space, press, centre + (hit.mContactPointOn1 * 0.9F), direction);
    // To the solver, the press is that much further back.
    const float excess = wanted - push.room_behind(body, wanted);
    hit.mPenetrationDepth -= excess;
    hit.mContactPointOn2 -= direction * excess;
    for (JPH::Vec3& corner : hit.mShape2Face) {
        corner -= direction * excess;
    }
}

} // namespace carmine::sim
