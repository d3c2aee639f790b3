#include "physics/surfaces.h"

#include "physics/crushing.h"
#include "physics/seams.h"
#include "physics/space.h"
#include "physics/tuning.h"

namespace carmine::sim {

namespace {

/// Metres that a skimming body may sink in a step. The next step lifts it out.
constexpr float kDeepestSkim = 0.005F;
/// Radians a second. Below this a rider drifts by less than a millimetre a minute.
constexpr float kSlowestTurn = 0.02F;
/// Radians a second. Two dynamic bodies that both spin faster are rolling, not riding.
constexpr float kFastestSharedTurn = 20;

class AdjustingCollector final : public JPH::CollideShapeCollector {
public:
    AdjustingCollector(const Space& space, const Body& body, const Body& other, JPH::CollideShapeCollector& next)
        : JPH::CollideShapeCollector(next), space_(space), body_(body), other_(other), next_(next) {}

    void AddHit(const JPH::CollideShapeResult& found) override {
        JPH::CollideShapeResult hit = found;
        if (const std::optional<Seam> seam = find_seam(space_, body_, hit)) {
            if (seam->buried) {
                return;
            }
            close_seam(*seam, body_, hit);
        }
        if (other_.kind == BodyKind::Kinematic) {
            limit_crushing(space_, body_, other_, hit);
        }
        next_.AddHit(hit);
        if (next_.ShouldEarlyOut()) {
            ForceEarlyOut();
        }
    }

private:
    const Space& space_;
    const Body& body_;
    const Body& other_;
    JPH::CollideShapeCollector& next_;
};

bool is_scenery(const JPH::Body& body) { return (body.GetObjectLayer() & kScenery) != 0; }

/// Makes friction carry a body round with what it rests on. Along the tangent alone it would spiral outwards.
void follow_turn(const JPH::Body& first, const JPH::Body& second, float dt, JPH::ContactSettings& settings) {
    const JPH::Vec3 spin = (first.IsDynamic() ? second : first).GetAngularVelocity();
    if (spin.IsNearZero(kSlowestTurn * kSlowestTurn) || dt == 0) {
        return;
    }
    const float rate = spin.Length();
    if (first.IsDynamic() && second.IsDynamic() &&
        (rate > kFastestSharedTurn || !first.GetAngularVelocity().IsClose(spin, 0.01F * rate * rate))) {
        return;
    }
    const JPH::Vec3 arm = first.GetCenterOfMassPosition() - second.GetCenterOfMassPosition();
    const JPH::Vec3 tangent = spin.Cross(arm);
    // The chord of the step's arc, less its tangent, in a form that keeps its precision at small angles.
    const float angle = rate * dt;
    const float half_sine = JPH::Sin(angle / 2);
    settings.mRelativeLinearSurfaceVelocity = (tangent * ((JPH::Sin(angle) / angle) - 1)) +
                                              (spin.Cross(tangent) * (2 * half_sine * half_sine / (angle * rate)));
}

bool is_swept(const JPH::Body& body, float dt) {
    return body.IsDynamic() && body.GetLinearVelocity().Length() * dt >
                                   solver_settings().mLinearCastThreshold * body.GetShape()->GetInnerRadius();
}

/// Whether a sweep ended in the groove between the rounded edges of two flush pieces. `manifold` begins with `body`.
bool is_in_groove(const Space& space, const JPH::Body& body, const JPH::Body& scenery,
                  const JPH::ContactManifold& manifold) {
    JPH::SubShapeID rest;
    if (scenery.GetShape()->GetLeafShape(manifold.mSubShapeID2, rest)->GetType() != JPH::EShapeType::Convex) {
        return false;
    }
    const JPH::Vec3 centre = body.GetCenterOfMassPosition();
    JPH::CollideShapeResult hit;
    hit.mPenetrationAxis = manifold.mWorldSpaceNormal;
    hit.mContactPointOn2 = manifold.mRelativeContactPointsOn2[0] + (manifold.mBaseOffset - centre);
    scenery.GetTransformedShape().GetSupportingFace(manifold.mSubShapeID2, hit.mPenetrationAxis, centre,
                                                    hit.mShape2Face);
    const std::optional<Seam> seam = find_seam(space, Body::of(body), hit);
    return seam && !seam->buried;
}

} // namespace

void collide_bodies(const Space& space, const JPH::Body& first, const JPH::Body& second, JPH::Mat44Arg first_centre,
                    JPH::Mat44Arg second_centre, JPH::CollideShapeSettings& settings,
                    JPH::CollideShapeCollector& collector, const JPH::ShapeFilter& filter) {
    // Jolt puts the dynamic body first.
    if (first.IsDynamic() && is_scenery(second)) {
        AdjustingCollector adjusting(space, Body::of(first), Body::of(second), collector);
        JPH::PhysicsSystem::sDefaultSimCollideBodyVsBody(first, second, first_centre, second_centre, settings,
                                                         adjusting, filter);
    } else {
        JPH::PhysicsSystem::sDefaultSimCollideBodyVsBody(first, second, first_centre, second_centre, settings,
                                                         collector, filter);
    }
}

bool only_skims(const Space& space, const JPH::Body& body, const JPH::Body& other, const JPH::CollideShapeResult& hit) {
    const JPH::Vec3 way = (body.GetLinearVelocity() - other.GetLinearVelocity()) * space.step_seconds();
    const float allowed = std::min(kDeepestSkim, body.GetShape()->GetInnerRadius() / 4);
    if (way.Dot(hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero())) < allowed) {
        return true;
    }
    const std::optional<Seam> seam = is_scenery(other) ? find_seam(space, Body::of(body), hit) : std::nullopt;
    return seam && -way.Dot(seam->surface.GetNormal()) < allowed;
}

void adjust_response(const Space& space, const JPH::Body& first, const JPH::Body& second,
                     const JPH::ContactManifold& manifold, JPH::ContactSettings& settings) {
    const float dt = space.step_seconds();
    follow_turn(first, second, dt, settings);
    // A sweep's normal cannot be changed. So the body only stops there, and bounces in the next step, off the closed
    // seam.
    if ((is_scenery(second) && is_swept(first, dt) && is_in_groove(space, first, second, manifold)) ||
        (is_scenery(first) && is_swept(second, dt) && is_in_groove(space, second, first, manifold.SwapShapes()))) {
        settings.mInvMassScale1 = settings.mInvInertiaScale1 = 0;
        settings.mInvMassScale2 = settings.mInvInertiaScale2 = 0;
    }
}

} // namespace carmine::sim
