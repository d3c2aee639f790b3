#include "physics/physics.h"

#include "physics/simulation.h"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>

#include "core/error.h"
#include "core/game_config.h"
#include "core/text.h"
#include "physics/character.h"
#include "world/world.h"

namespace carmine {

namespace {

constexpr double kRadiansPerDegree = 0.017453292519943295;
constexpr double kLightest = 1e-6;
constexpr double kHeaviest = 1e9;

Vec3 finite(std::string_view what, const Vec3& value) {
    if (!is_finite(value)) {
        throw ArgumentError(concat(what, " must be finite, not (", value.x, ", ", value.y, ", ", value.z, ")"));
    }
    return value;
}

class OutsideOf final : public JPH::BodyFilter {
public:
    OutsideOf(const World& world, std::span<const ObjectId> roots) : world_(world), roots_(roots) {}

    bool ShouldCollideLocked(const JPH::Body& body) const override {
        ObjectId id = roots_.empty() ? kNoObject : sim::Body::of(body).object;
        while (id != kNoObject && std::ranges::find(roots_, id) == roots_.end()) {
            id = world_.parent(id);
        }
        return id == kNoObject;
    }

private:
    const World& world_;
    std::span<const ObjectId> roots_;
};

} // namespace

Physics::Physics(World& world, const GameConfig& config, Diagnostics& diagnostics)
    : world_(world), config_(config), diagnostics_(diagnostics) {}

Physics::~Physics() = default;

void Physics::add(ObjectId id) {
    const std::optional<BodySettings>& settings = world_.properties(id).body;
    if (!settings || find(id) != nullptr) {
        return;
    }
    if (!simulation_) {
        simulation_ = std::make_unique<sim::Simulation>(world_, config_.gravity, diagnostics_);
    }
    simulation_->add(id, *settings);
}

void Physics::remove(ObjectId id) {
    if (sim::Body* body = find(id)) {
        simulation_->remove(*body);
    }
}

// Jolt's results depend on the ids that it hands out, so a level plays the same only in a new system.
void Physics::clear() { simulation_.reset(); }

void Physics::step(double dt) {
    if (simulation_ && dt > 0) {
        simulation_->step(dt);
    }
}

void Physics::end_frame(double dt) {
    if (simulation_) {
        simulation_->end_frame(dt);
    }
}

std::vector<ContactEvent> Physics::take_events() {
    return simulation_ ? simulation_->contacts().take_events() : std::vector<ContactEvent>();
}

std::optional<BodyKind> Physics::kind(ObjectId id) const {
    const sim::Body* body = find(id);
    return body != nullptr ? std::optional(body->kind) : std::nullopt;
}

bool Physics::collider_enabled(ObjectId id) const {
    const sim::Body* body = find(id);
    return body != nullptr && body->enabled;
}

void Physics::set_collider_enabled(ObjectId id, bool enabled) {
    if (sim::Body* body = find(id)) {
        simulation_->set_enabled(*body, enabled);
    }
}

Vec3 Physics::velocity(ObjectId id) {
    return sim::from_jolt(kind(id) == BodyKind::Character ? character_body(id).character->velocity()
                                                          : dynamic_body(id).jolt->GetLinearVelocity());
}

void Physics::set_velocity(ObjectId id, const Vec3& velocity) {
    const JPH::BodyID body = dynamic_body(id).id();
    simulation_->space().bodies().SetLinearVelocity(body,
                                                    sim::shortened(finite("a velocity", velocity), sim::kFastest));
    simulation_->space().bodies().ActivateBody(body);
}

Vec3 Physics::angular_velocity(ObjectId id) {
    return sim::from_jolt(dynamic_body(id).jolt->GetAngularVelocity()) / kRadiansPerDegree;
}

void Physics::set_angular_velocity(ObjectId id, const Vec3& velocity) {
    const JPH::BodyID body = dynamic_body(id).id();
    simulation_->space().bodies().SetAngularVelocity(
        body, sim::shortened(finite("an angular velocity", velocity) * kRadiansPerDegree, sim::kFastest));
    simulation_->space().bodies().ActivateBody(body);
}

void Physics::add_impulse(ObjectId id, const Vec3& impulse) {
    const sim::Body& body = dynamic_body(id);
    simulation_->space().bodies().AddImpulse(
        body.id(), sim::shortened(finite("an impulse", impulse), 2 * sim::kFastest * body.mass));
}

void Physics::add_force(ObjectId id, const Vec3& force) {
    sim::Body& body = dynamic_body(id);
    simulation_->load(body, finite("a force", force), Vec3(0));
}

void Physics::add_torque(ObjectId id, const Vec3& torque) {
    sim::Body& body = dynamic_body(id);
    simulation_->load(body, Vec3(0), finite("a torque", torque));
}

double Physics::mass(ObjectId id) { return dynamic_body(id).mass; }

void Physics::set_mass(ObjectId id, double mass) {
    sim::Body& body = dynamic_body(id);
    if (std::isnan(mass) || mass < kLightest || mass > kHeaviest) {
        throw ArgumentError(concat("a mass must be from 0.000001 to 1000000000 kilograms, not ", mass));
    }
    body.mass = mass;
    simulation_->space().weigh(body);
    simulation_->space().bodies().ActivateBody(body.id());
}

void Physics::move(ObjectId id, const Vec3& velocity) {
    finite("a velocity", velocity);
    character_body(id).character->move(sim::shortened({velocity.x, 0, velocity.z}, sim::kFastest));
}

void Physics::jump(ObjectId id, double speed) {
    if (!std::isfinite(speed)) {
        throw ArgumentError(concat("the speed of a jump must be finite, not ", speed));
    }
    character_body(id).character->jump(sim::bounded(speed, sim::kFastest));
}

bool Physics::grounded(ObjectId id) { return character_body(id).character->grounded(); }

std::optional<RayHit> Physics::raycast(const Vec3& origin, const Vec3& direction, double reach,
                                       std::span<const ObjectId> ignored) {
    finite("a ray's origin", origin);
    finite("a ray's direction", direction);
    const double longest = std::max({std::abs(direction.x), std::abs(direction.y), std::abs(direction.z)});
    if (longest == 0) {
        throw ArgumentError("a ray's direction cannot be zero");
    }
    if (std::isnan(reach) || reach < 0) {
        throw ArgumentError(concat("a ray's length must be 0 or more, not ", reach));
    }
    if (!simulation_ || reach == 0) {
        return std::nullopt;
    }
    simulation_->prepare_for_query();
    sim::Space& space = simulation_->space();

    // Jolt's precision is a share of the ray's length, so the ray ends where the bodies do.
    const JPH::Vec3 start = sim::to_point(origin);
    const JPH::AABox all = space.system().GetBroadPhaseQuery().GetBounds();
    if (!all.IsValid()) {
        return std::nullopt;
    }
    reach = std::min<double>(reach, (all.GetCenter() - start).Length() + all.GetExtent().Length() + 1);
    const Vec3 heading = glm::normalize(direction / longest);
    const JPH::RRayCast ray{start, sim::shortened(heading * reach, reach)};

    JPH::RayCastSettings settings;
    settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
    settings.mTreatConvexAsSolid = false;
    JPH::ClosestHitCollisionCollector<JPH::CastRayCollector> nearest;
    const sim::InLayers solids(sim::kSolids);
    space.query().CastRay(ray, settings, nearest, solids, solids, OutsideOf(world_, ignored));
    if (!nearest.HadHit()) {
        return std::nullopt;
    }
    const sim::Body& body = *space.find(nearest.mHit.mBodyID);
    const double distance = reach * nearest.mHit.mFraction;
    const Vec3 normal = sim::from_jolt(
        body.jolt->GetWorldSpaceSurfaceNormal(nearest.mHit.mSubShapeID2, ray.GetPointOnRay(nearest.mHit.mFraction)));
    return RayHit{body.object, origin + (heading * distance), glm::dot(normal, heading) > 0 ? Vec3(0) - normal : normal,
                  distance};
}

sim::Body* Physics::find(ObjectId id) const { return simulation_ ? simulation_->find(id) : nullptr; }

sim::Body& Physics::dynamic_body(ObjectId id) {
    sim::Body* body = find(id);
    if (body == nullptr || !body->is_dynamic()) {
        throw Error(concat(world_.label(id), " has no rigidbody; give it the property body = dynamic"));
    }
    simulation_->catch_up();
    return *body;
}

sim::Body& Physics::character_body(ObjectId id) {
    sim::Body* body = find(id);
    if (body == nullptr || !body->character) {
        throw Error(concat(world_.label(id), " is no character; give it the property body = character"));
    }
    simulation_->catch_up();
    return *body;
}

} // namespace carmine
