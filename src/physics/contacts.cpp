#include "physics/contacts.h"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>

#include <utility>

#include "physics/character.h"
#include "physics/space.h"
#include "physics/surfaces.h"
#include "physics/vehicle.h"

namespace carmine::sim {

namespace {

JPH::Vec3 velocity_at(const Body& body, JPH::Vec3Arg point) {
    return body.character ? body.character->attempted_velocity() : body.jolt->GetPointVelocity(point);
}

/// Wider than the distance at which a touch begins, so that a body that rests, rolls or walks does not flicker.
float parting_gap(const Body& a, const Body& b) {
    if (a.is_trigger() || b.is_trigger()) {
        return 0.01F;
    }
    return a.character || b.character ? 0.1F : 0.04F;
}

JPH::CollideShapeSettings overlap_settings(float gap) {
    JPH::CollideShapeSettings settings;
    settings.mMaxSeparationDistance = gap;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
    return settings;
}

bool still_touch(const Body& a, const Body& b) {
    if (!a.meets(b)) {
        return false;
    }
    const JPH::Shape& shape = b.is_trigger() ? outline_of(a) : *a.jolt->GetShape();
    JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> hit;
    b.jolt->GetTransformedShape().CollideShape(&shape, JPH::Vec3::sOne(), centre_of(shape, a),
                                               overlap_settings(parting_gap(a, b)), a.jolt->GetCenterOfMassPosition(),
                                               hit);
    return hit.HadHit();
}

bool is_trigger(const Touch& touch) { return touch.bodies[0]->is_trigger() || touch.bodies[1]->is_trigger(); }

} // namespace

Meeting meeting_at(Body& a, Body& b, JPH::Vec3Arg point, JPH::Vec3Arg normal) {
    return {&a, &b, point, normal, velocity_at(b, point) - velocity_at(a, point)};
}

const JPH::Shape& outline_of(const Body& body) {
    return body.vehicle ? body.vehicle->outline() : *body.jolt->GetShape();
}

JPH::RMat44 centre_of(const JPH::Shape& shape, const Body& body) {
    return body.jolt->GetWorldTransform().PreTranslated(shape.GetCenterOfMass());
}

std::uint64_t Contacts::key_of(JPH::BodyID first, JPH::BodyID second) {
    const std::uint64_t one = first.GetIndexAndSequenceNumber();
    const std::uint64_t other = second.GetIndexAndSequenceNumber();
    return (std::min(one, other) << 32U) | std::max(one, other);
}

JPH::ValidateResult Contacts::OnContactValidate(const JPH::Body& first, const JPH::Body& second,
                                                JPH::RVec3Arg /*offset*/, const JPH::CollideShapeResult& result) {
    const Body& a = Body::of(first);
    const Body& b = Body::of(second);
    // A trigger that has made this step's move is a step ahead of the bodies, and makes its own search afterwards.
    const auto is_ahead = [&](const Body& body) {
        return body.is_trigger() && body.moved_at > step_ && body.born_at <= step_;
    };
    // A character moves after Jolt's step, and until then must not hold back the body that carries it.
    if (!a.meets(b) || a.ground == b.object || b.ground == a.object || is_ahead(a) || is_ahead(b)) {
        return JPH::ValidateResult::RejectAllContactsForThisBodyPair;
    }
    // Only the hits of a sweep name their body.
    if (result.mBodyID2.IsInvalid()) {
        return JPH::ValidateResult::AcceptAllContactsForThisBodyPair;
    }
    return only_skims(space_, first, second, result) ? JPH::ValidateResult::RejectContact
                                                     : JPH::ValidateResult::AcceptContact;
}

void Contacts::OnContactAdded(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                              JPH::ContactSettings& settings) {
    adjust_response(space_, first, second, manifold, settings);
    JPH::Vec3 sum = JPH::Vec3::sZero();
    for (const JPH::Vec3& point : manifold.mRelativeContactPointsOn2) {
        sum += point;
    }
    const JPH::Vec3 point =
        manifold.mBaseOffset + (sum / static_cast<float>(manifold.mRelativeContactPointsOn2.size()));
    const Manifold report{{first.GetID(), manifold.mSubShapeID1, second.GetID(), manifold.mSubShapeID2},
                          meeting_at(Body::of(first), Body::of(second), point, -manifold.mWorldSpaceNormal)};
    const std::scoped_lock lock(reports_mutex_);
    added_.push_back(report);
}

void Contacts::OnContactPersisted(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                                  JPH::ContactSettings& settings) {
    adjust_response(space_, first, second, manifold, settings);
}

void Contacts::OnContactRemoved(const JPH::SubShapeIDPair& pair) {
    const std::scoped_lock lock(reports_mutex_);
    removed_.push_back(key_of(pair.GetBody1ID(), pair.GetBody2ID()));
}

void Contacts::settle(std::span<Body* const> moved, std::uint64_t step) {
    step_ = step;
    const std::vector<std::uint64_t> passed = std::exchange(passing_, {});
    sweep(moved);
    std::ranges::sort(added_, [](const Manifold& one, const Manifold& other) { return one.parts < other.parts; });
    for (const Manifold& manifold : added_) {
        count_manifolds(enter(manifold.meeting), 1);
    }
    for (Body* body : moved) {
        if (body->enabled && (body->is_trigger() || body->character || body->vehicle)) {
            find_overlaps(*body, body->is_trigger() ? kMovers : kTrigger);
        }
    }
    for (const Meeting& meeting : meetings_) {
        enter(meeting).checked_at = step;
    }

    for (const std::uint64_t key : removed_) {
        if (const auto found = touches_.find(key); found != touches_.end() && found->second.manifolds > 0) {
            Touch& touch = found->second;
            count_manifolds(touch, -1);
            // Jolt looks at the start of a step, so what it reports may come of a move in the step before.
            if (std::max(touch.bodies[0]->moved_at, touch.bodies[1]->moved_at) + 1 >= step) {
                check(touch);
            }
        }
    }
    for (const std::uint64_t key : passed) {
        if (const auto found = touches_.find(key); found != touches_.end()) {
            check(found->second);
        }
    }
    for (Body* body : moved) {
        body->way = JPH::Vec3::sZero();
        if (body->loose_touches > 0) {
            std::ranges::for_each(body->touches, [&](Touch* touch) { check(*touch); });
        }
    }

    // Leaving comes first, so that whoever steps from one zone into the next ends up in the second.
    leave(parted_);
    events_.insert(events_.end(), entered_.begin(), entered_.end());
    added_.clear();
    removed_.clear();
    meetings_.clear();
    entered_.clear();
}

void Contacts::part(Body& body) {
    parted_ = body.touches;
    leave(parted_);
}

std::vector<ContactEvent> Contacts::take_events() { return std::exchange(events_, {}); }

void Contacts::find_overlaps(Body& body, unsigned layers) {
    const InLayers filter(layers);
    const JPH::Vec3 centre = body.jolt->GetCenterOfMassPosition();
    JPH::ClosestHitPerBodyCollisionCollector<JPH::CollideShapeCollector> overlaps;
    space_.query().CollideShape(&outline_of(body), JPH::Vec3::sOne(), centre_of(outline_of(body), body),
                                overlap_settings(0), centre, overlaps, filter, filter);
    std::ranges::sort(overlaps.mHits, {}, [&](const auto& hit) { return space_.find(hit.mBodyID2)->order; });
    for (const JPH::CollideShapeResult& hit : overlaps.mHits) {
        if (Body& other = *space_.find(hit.mBodyID2); body.meets(other)) {
            meet(meeting_at(body, other, centre + hit.mContactPointOn2,
                            -hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY())));
        }
    }
}

Touch& Contacts::enter(Meeting meeting) {
    const auto [entry, is_new] = touches_.try_emplace(key_of(meeting.a->id(), meeting.b->id()));
    Touch& touch = entry->second;
    if (!is_new) {
        return touch;
    }
    if (meeting.a->order > meeting.b->order) {
        meeting = {meeting.b, meeting.a, meeting.point, -meeting.normal, -meeting.relative_velocity};
    }
    touch = {.bodies = {meeting.a, meeting.b},
             .places = {meeting.a->touches.size(), meeting.b->touches.size()},
             .checked_at = step_,
             .point = from_jolt(meeting.point),
             .normal = from_jolt(meeting.normal)};
    for (Body* body : touch.bodies) {
        body->touches.push_back(&touch);
        ++body->loose_touches;
        body->recount_storeys = true;
    }
    entered_.push_back({is_trigger(touch) ? ContactKind::TriggerEnter : ContactKind::CollisionEnter, meeting.a->object,
                        meeting.b->object, touch.point, touch.normal, from_jolt(meeting.relative_velocity)});
    return touch;
}

void Contacts::count_manifolds(Touch& touch, int change) {
    const bool was_loose = touch.manifolds == 0;
    touch.manifolds += change;
    for (Body* body : touch.bodies) {
        body->loose_touches += static_cast<int>(touch.manifolds == 0) - static_cast<int>(was_loose);
    }
}

void Contacts::check(Touch& touch) {
    const auto [a, b] = touch.bodies;
    if (touch.manifolds == 0 && std::exchange(touch.checked_at, step_) != step_ &&
        !(b->vehicle ? still_touch(*b, *a) : still_touch(*a, *b))) {
        parted_.push_back(&touch);
    }
}

void Contacts::leave(std::vector<Touch*>& touches) {
    std::ranges::sort(touches, {},
                      [](const Touch* touch) { return std::pair(touch->bodies[0]->order, touch->bodies[1]->order); });
    for (const Touch* touch : touches) {
        const auto [a, b] = touch->bodies;
        const JPH::Vec3 point = a->jolt->GetCenterOfMassPosition();
        const JPH::Vec3 parting = velocity_at(*b, b->jolt->GetCenterOfMassPosition()) - velocity_at(*a, point);
        events_.push_back({is_trigger(*touch) ? ContactKind::TriggerExit : ContactKind::CollisionExit, a->object,
                           b->object, touch->point, touch->normal, from_jolt(parting)});
        for (int side = 0; side < 2; ++side) {
            Body& body = *touch->bodies[side];
            Touch* last = body.touches.back();
            last->places[last->bodies[0] == &body ? 0 : 1] = touch->places[side];
            body.touches[touch->places[side]] = last;
            body.touches.pop_back();
            body.recount_storeys = true;
            body.loose_touches -= static_cast<int>(touch->manifolds == 0);
        }
        touches_.erase(key_of(a->id(), b->id()));
    }
    touches.clear();
}

} // namespace carmine::sim
