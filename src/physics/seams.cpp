#include "physics/seams.h"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include "physics/space.h"

namespace carmine::sim {

namespace {

using Face = JPH::CollideShapeResult::Face;

/// Metres by which two pieces may differ in height, and be apart, and still be flush.
constexpr float kHighestLip = 0.002F;
constexpr float kWidestCrack = 0.01F;
/// How far in from a sharp edge Jolt may touch a shape, which it rounds off.
constexpr float kRounding = 1.5F * JPH::cDefaultConvexRadius;
/// The cosine of the 2 degrees within which two faces lie the same way.
constexpr float kParallel = 0.9994F;
/// The sine of the angle within which a hit is square on to a face.
constexpr float kSquareOn = 0.001F;

JPH::Vec3 middle_of(const Face& face) {
    JPH::Vec3 sum = JPH::Vec3::sZero();
    for (const JPH::Vec3& corner : face) {
        sum += corner;
    }
    return sum / static_cast<float>(face.size());
}

/// Calls `visit` with a point on each edge of a face, and the direction out of the face across that edge.
void each_edge(const Face& face, JPH::Vec3Arg normal, const auto& visit) {
    JPH::Vec3 from = face.back();
    for (const JPH::Vec3& to : face) {
        visit(from, (to - from).Cross(normal));
        from = to;
    }
}

bool is_over(const Face& face, JPH::Vec3Arg normal, JPH::Vec3Arg point) {
    bool over = true;
    each_edge(face, normal, [&](JPH::Vec3 corner, JPH::Vec3 out) { over = over && (corner - point).Dot(out) > 0; });
    return over;
}

float distance_to_edge(const Face& face, JPH::Vec3Arg normal, JPH::Vec3Arg point, JPH::Vec3Arg direction) {
    float distance = kRounding;
    each_edge(face, normal, [&](JPH::Vec3 corner, JPH::Vec3 out) {
        if (const float closing = direction.Dot(out); closing > 0.1F * out.Length()) {
            distance = std::min(distance, (corner - point).Dot(out) / closing);
        }
    });
    return std::max(distance, 0.0F);
}

/// The first scenery along a ray. Both are relative to the body's centre of mass.
std::optional<JPH::Plane> look(const Space& space, const Body& body, JPH::Vec3Arg from, JPH::Vec3Arg way) {
    const InLayers scenery(kScenery);
    const JPH::RRayCast ray{body.jolt->GetCenterOfMassPosition() + from, way};
    JPH::RayCastResult hit;
    if (!space.query().CastRay(ray, hit, scenery, scenery, MetBy(body)) || hit.mFraction <= 0) {
        return std::nullopt;
    }
    const JPH::Vec3 normal =
        space.find(hit.mBodyID)->jolt->GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, ray.GetPointOnRay(hit.mFraction));
    // A flat mesh has a triangle for each side, and the ray may meet either.
    return JPH::Plane::sFromPointAndNormal(from + (way * hit.mFraction), normal.Dot(way) > 0 ? -normal : normal);
}

/// Whether there is scenery in the plane of `surface` at a point.
bool goes_on(const Space& space, const Body& body, const JPH::Plane& surface, JPH::Vec3Arg point) {
    const JPH::Vec3 lift = surface.GetNormal() * kHighestLip;
    const std::optional<JPH::Plane> found = look(space, body, surface.ProjectPointOnPlane(point) + lift, lift * -2);
    return found && found->GetNormal().Dot(surface.GetNormal()) > kParallel;
}

} // namespace

std::optional<Seam> find_seam(const Space& space, const Body& body, const JPH::CollideShapeResult& hit) {
    const Face& face = hit.mShape2Face;
    if (face.size() < 3) {
        return std::nullopt;
    }
    const JPH::Vec3 middle = middle_of(face);
    const JPH::Vec3 push = -hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sZero());
    const JPH::Vec3 winding = (face[1] - face[0]).Cross(face[2] - face[0]).NormalizedOr(push);
    // Mirroring reverses the corners, and leaves the body on the outside.
    const JPH::Vec3 normal = winding.Dot(middle) > 0 ? -winding : winding;
    const JPH::Vec3 slant = push - (normal * push.Dot(normal));
    const bool square_on = slant.IsNearZero(kSquareOn * kSquareOn);
    if (square_on && is_over(face, winding, JPH::Vec3::sZero())) {
        return std::nullopt;
    }
    // A ray along the very rim of a piece could miss it.
    const JPH::Vec3 point =
        hit.mContactPointOn2 + ((middle - hit.mContactPointOn2).NormalizedOr(JPH::Vec3::sZero()) * 0.001F);

    if (!square_on) {
        const JPH::Plane surface = JPH::Plane::sFromPointAndNormal(middle, normal);
        const JPH::Vec3 across = slant.Normalized();
        const float beyond = distance_to_edge(face, winding, point, across) + kWidestCrack;
        if (goes_on(space, body, surface, point + (across * beyond))) {
            return Seam{surface};
        }
    }

    // The face is buried if what the body sees in its place is a surface that covers it, and goes on in front of it.
    const JPH::Vec3 on_face = point - (normal * (point - middle).Dot(normal));
    const std::optional<JPH::Plane> seen =
        look(space, body, JPH::Vec3::sZero(), (point - (normal * kWidestCrack)) * 1.5F);
    const auto is_covered = [&](const JPH::Vec3& corner) { return seen->SignedDistance(corner) < kHighestLip; };
    if (seen && seen->GetNormal().Dot(normal) < kParallel && std::ranges::all_of(face, is_covered) &&
        goes_on(space, body, *seen, on_face + (normal * kWidestCrack))) {
        return Seam{*seen, true};
    }
    return std::nullopt;
}

void close_seam(const Seam& seam, const Body& body, JPH::CollideShapeResult& hit) {
    const JPH::Vec3 normal = seam.surface.GetNormal();
    // A ball or a capsule has no flat face, and touches wherever its surface points at the other.
    if (hit.mShape1Face.size() < 3) {
        JPH::SubShapeID rest;
        const float radius = body.jolt->GetShape()->GetLeafShape(hit.mSubShapeID1, rest)->GetInnerRadius();
        const JPH::Vec3 shift = (hit.mPenetrationAxis.Normalized() + normal) * -radius;
        hit.mContactPointOn1 += shift;
        for (JPH::Vec3& end : hit.mShape1Face) {
            end += shift;
        }
    }
    hit.mPenetrationAxis = -normal;
    hit.mPenetrationDepth = -seam.surface.SignedDistance(hit.mContactPointOn1);
    hit.mContactPointOn2 = seam.surface.ProjectPointOnPlane(hit.mContactPointOn1);
}

} // namespace carmine::sim
