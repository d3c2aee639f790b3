#include "physics/vehicle_design.h"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include "physics/body.h"
#include "physics/wheels.h"

namespace carmine::sim {

namespace {

// In radii of the wheel: how far it can drop and rise, and the least room under the body.
constexpr float kDroop = 0.3F;
constexpr float kBump = 0.4F;
constexpr float kClearance = 0.35F;
/// Of the damping that would leave no bounce at all.
constexpr float kDamping = 0.65F;
/// Tyres push at most this share of the track below the centre of mass: a vehicle leans, but slides before it tips.
constexpr float kRollArm = 0.15F;
/// A wheel's share of the mass that it carries.
constexpr float kWheelMass = 0.05F;
/// Metres a second squared, if the tyres hold.
constexpr float kBraking = 13;
constexpr float kHandbraking = 12;
// Grip on ordinary ground, as a share of the load. With more at the back, a vehicle runs wide rather than spins.
constexpr float kFrontGrip = 1.35F;
constexpr float kRearGrip = 1.6F;
constexpr float kForwardGrip = 1.4F;

/// The shares of the weight that keep the body level, when the wheels are so far ahead of its centre of mass.
std::vector<float> shares_of(const std::vector<float>& offsets) {
    const auto count = static_cast<float>(offsets.size());
    float mean = 0;
    float spread = 1e-6F;
    for (const float offset : offsets) {
        mean += offset / count;
    }
    for (const float offset : offsets) {
        spread += JPH::Square(offset - mean);
    }
    std::vector<float> shares;
    shares.reserve(offsets.size());
    for (const float offset : offsets) {
        shares.push_back(std::clamp((1 / count) - (mean * (offset - mean) / spread), 0.2F / count, 1.0F));
    }
    return shares;
}

void fit_tyre(JPH::WheelSettingsWV& wheel, float load, bool steers) {
    wheel.mInertia = kWheelMass * load * JPH::Square(wheel.mRadius) / 2;
    wheel.mMaxBrakeTorque = kBraking * load * wheel.mRadius;
    wheel.mMaxHandBrakeTorque = steers ? 0 : kHandbraking * load * wheel.mRadius;
    wheel.mLongitudinalFriction.Clear();
    wheel.mLongitudinalFriction.AddPoint(0, kForwardGrip);
    // By degrees of slip. Some grip at none holds a parked vehicle across a slope.
    const float grip = steers ? kFrontGrip : kRearGrip;
    wheel.mLateralFriction.Clear();
    wheel.mLateralFriction.AddPoint(0, grip / 2);
    wheel.mLateralFriction.AddPoint(3, grip);
}

ShapeRef joined(const JPH::Shape& body, const JPH::AABox& box) {
    JPH::StaticCompoundShapeSettings parts;
    parts.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), &body);
    parts.AddShape(box.GetCenter(), JPH::Quat::sIdentity(), new JPH::BoxShape(box.GetExtent(), 0));
    const JPH::Shape::ShapeResult result = parts.Create();
    return result.IsValid() ? result.Get().GetPtr() : &body;
}

} // namespace

VehicleDesign::VehicleDesign(const Body& body, const Wheels& wheels, float gravity) {
    const JPH::Vec3 up = to_point(wheels.up());
    const JPH::Vec3 forward = to_point(wheels.forward());
    const JPH::Shape& shape = *body.jolt->GetShape();
    const JPH::Vec3 centre = shape.GetCenterOfMass();
    JPH::AABox bounds = shape.GetLocalBounds();
    bounds.Translate(centre);

    JPH::AABox hubs;
    JPH::AABox tyres;
    std::vector<float> offsets;
    smallest_radius = static_cast<float>(wheels.all().front().radius);
    for (const Wheel& wheel : wheels.all()) {
        const auto radius = static_cast<float>(wheel.radius);
        hubs.Encapsulate(to_point(wheel.hub));
        tyres.Encapsulate(JPH::AABox(to_point(wheel.hub), radius));
        offsets.push_back((to_point(wheel.hub) - centre).Dot(forward));
        smallest_radius = std::min(smallest_radius, radius);
    }
    wheelbase = std::max(hubs.GetSize().GetZ(), smallest_radius);
    const float track = hubs.GetSize().GetX();
    const float tail = hubs.GetCenter().Dot(forward) - (wheelbase / 2);
    // Wheels that do not reach below the body would leave it stranded, so they hang lower than they were put.
    const float clearance = (bounds.GetSupport(-up) - tyres.GetSupport(-up)).Dot(up);
    const float lift = std::max(0.0F, (kClearance * smallest_radius) - clearance);

    const std::vector<float> shares = shares_of(offsets);
    for (const Wheel& wheel : wheels.all()) {
        const JPH::Vec3 hub = to_point(wheel.hub);
        const auto radius = static_cast<float>(wheel.radius);
        const float load = shares[mounts.size()] * static_cast<float>(body.mass);
        const float length = (1 + kBump) * radius;
        const float stiffness = load * std::max(gravity, 1.0F) / (kDroop * radius);
        const float height = (centre - hub).Dot(up) + lift + radius;
        const bool steers = hub.Dot(forward) > 1e-3F * radius;

        const JPH::Ref settings = new JPH::WheelSettingsWV;
        settings->mRadius = radius;
        settings->mPosition = hub + (up * (length - lift));
        settings->mSuspensionDirection = -up;
        settings->mSteeringAxis = settings->mWheelUp = up;
        settings->mWheelForward = forward;
        settings->mSuspensionMinLength = radius;
        settings->mSuspensionMaxLength = length + (kDroop * radius);
        settings->mSuspensionSpring = {JPH::ESpringMode::StiffnessAndDamping, stiffness,
                                       2 * kDamping * std::sqrt(stiffness) * std::sqrt(load)};
        settings->mEnableSuspensionForcePoint = true;
        settings->mSuspensionForcePoint = hub + (up * ((centre - hub).Dot(up) - std::min(height, kRollArm * track)));
        fit_tyre(*settings, load, steers);
        mounts.push_back({.settings = settings,
                          .authored_length = length - lift,
                          .load = load,
                          .ahead = hub.Dot(forward) - tail,
                          .aside = (hub - hubs.GetCenter()).Dot(forward.Cross(up)),
                          .steers = steers});
    }

    // A body much smaller than its wheelbase would twitch.
    mass.SetMassAndInertiaOfSolidBox(JPH::Vec3::sMax(bounds.GetSize(), tyres.GetSize()), 1);
    mass.ScaleToMass(static_cast<float>(body.mass));
    tyres.Translate(-up * lift);
    tyres.ExpandBy(JPH::Vec3(-smallest_radius / 2, 0, 0));
    outline = joined(shape, tyres);
}

} // namespace carmine::sim
