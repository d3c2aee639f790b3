// How bodies and triggers that pass through each other within one step still meet.
#include "physics/contacts.h"

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <utility>

#include "physics/space.h"

namespace carmine::sim {

namespace {

struct Pass {
    float fraction;
    Meeting meeting;
};

bool has_moved(const Body& body) { return body.way != JPH::Vec3::sZero(); }

/// The box round all that a body went through.
JPH::AABox swept_bounds(const Body& body) {
    JPH::AABox box = outline_of(body).GetWorldSpaceBounds(centre_of(outline_of(body), body), JPH::Vec3::sOne());
    box.Encapsulate(JPH::AABox(box.mMin - body.way, box.mMax - body.way));
    return box;
}

/// Where `body` first met `other`, as seen from the other, if their ways crossed.
std::optional<Pass> find_pass(Body& body, Body& other) {
    const JPH::Vec3 way = body.way - other.way;
    const JPH::Shape& shape = outline_of(body);
    const JPH::Shape& target = outline_of(other);
    const float thinnest = target.GetInnerRadius() > 0 ? std::min(shape.GetInnerRadius(), target.GetInnerRadius())
                                                       : shape.GetInnerRadius();
    if (way.Length() <= thinnest || !body.meets(other) || !swept_bounds(body).Overlaps(swept_bounds(other))) {
        return std::nullopt;
    }
    const JPH::RShapeCast cast(&shape, JPH::Vec3::sOne(), centre_of(shape, body).PostTranslated(-way), way);
    const JPH::Vec3 origin = centre_of(target, other).GetTranslation();
    JPH::ShapeCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> first;
    JPH::TransformedShape(origin, other.jolt->GetRotation(), &target, other.id())
        .CastShape(cast, settings, origin, first);
    // A trigger that began inside a body is on its way out, like a bullet from a gun.
    if (!first.HadHit() || (body.is_trigger() && first.mHit.mFraction <= 0)) {
        return std::nullopt;
    }
    const JPH::ShapeCastResult& hit = first.mHit;
    return Pass{hit.mFraction,
                meeting_at(body, other, origin + hit.mContactPointOn2 - (other.way * (1 - hit.mFraction)),
                           -hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY()))};
}

} // namespace

void Contacts::sweep(std::span<Body* const> moved) {
    // The search trees know only where bodies ended up, so a moving trigger looks as far as any of them went.
    JPH::Vec3 furthest = JPH::Vec3::sZero();
    for (const Body* body : moved) {
        if (!body->is_trigger()) {
            furthest = JPH::Vec3::sMax(furthest, body->way.Abs());
        }
    }
    for (Body* body : moved) {
        if (!body->enabled || !has_moved(*body)) {
            continue;
        }
        if (body->is_trigger()) {
            sweep(*body, kMovers, furthest);
        } else if (const float radius = body->jolt->GetShape()->GetInnerRadius();
                   // Triangles have no inside, and cannot be swept.
                   radius > 0 && body->way.LengthSq() > radius * radius) {
            sweep(*body, kTrigger, JPH::Vec3::sZero());
        }
    }
}

void Contacts::sweep(Body& body, unsigned layers, JPH::Vec3Arg margin) {
    JPH::AABox box = swept_bounds(body);
    box.ExpandBy(margin);
    const InLayers filter(layers);
    JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> near;
    space_.system().GetBroadPhaseQuery().CollideAABox(box, near, filter, filter);
    std::vector<Pass> passes;
    for (const JPH::BodyID id : near.mHits) {
        Body& other = *space_.find(id);
        // A moving trigger makes its own sweep, and a pair that already touches is on its way to an exit.
        if ((other.is_trigger() && has_moved(other)) || touches_.contains(key_of(body.id(), id))) {
            continue;
        }
        if (const std::optional<Pass> pass = find_pass(body, other)) {
            passes.push_back(*pass);
        }
    }
    std::ranges::sort(passes, {}, [](const Pass& pass) { return std::pair(pass.fraction, pass.meeting.b->order); });
    for (const Pass& pass : passes) {
        meet(pass.meeting);
        passing_.push_back(key_of(body.id(), pass.meeting.b->id()));
    }
}

} // namespace carmine::sim
