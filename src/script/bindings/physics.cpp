#include "physics/physics.h"
#include "script/binding.h"

namespace carmine {

namespace {

bool is_character(Services& game, Handle object) { return game.physics.kind(object.id) == BodyKind::Character; }

bool is_vehicle(Services& game, Handle object) { return game.physics.kind(object.id) == BodyKind::Vehicle; }

bool is_rigidbody(Services& game, Handle object) {
    const std::optional<BodyKind> kind = game.physics.kind(object.id);
    return kind == BodyKind::Dynamic || kind == BodyKind::Vehicle;
}

template <auto Getter>
auto get(Services& game, Handle object) {
    return (game.physics.*Getter)(object.id);
}

template <auto Setter, class Argument>
void set(Services& game, Handle object, Argument value) {
    (game.physics.*Setter)(object.id, value);
}

void drive(Services& game, Handle object, double throttle, double steering, double brake, double handbrake) {
    game.physics.drive(object.id, {throttle, steering, brake, handbrake});
}

void stop(Services& game, Handle object) { game.physics.stop(object.id); }

using Hit = std::optional<std::tuple<ObjectId, Vec3, Vec3, double>>;
using Objects = std::vector<ObjectId>;
using Layers = std::optional<std::vector<std::string>>;

Hit listed(const std::optional<RayHit>& hit) {
    return hit ? Hit({hit->object, hit->point, hit->normal, hit->distance}) : std::nullopt;
}

Hit raycast(Services& game, Vec3 origin, Vec3 direction, double reach, Objects ignored, Layers layers) {
    return listed(game.physics.raycast(origin, direction, reach, {std::move(ignored), std::move(layers)}));
}

Hit sphere_cast(Services& game, Vec3 origin, double radius, Vec3 direction, double reach, Objects ignored,
                Layers layers) {
    return listed(game.physics.sphere_cast(origin, radius, direction, reach, {std::move(ignored), std::move(layers)}));
}

Objects overlap_sphere(Services& game, Vec3 centre, double radius, Objects ignored, Layers layers) {
    return game.physics.overlap_sphere(centre, radius, {std::move(ignored), std::move(layers)});
}

} // namespace

void bind_physics(Binder& native) {
    native.define<is_character>("character?");
    native.define<is_rigidbody>("rigidbody?");
    native.define<get<&Physics::collider_enabled>>("collider_enabled?");
    native.define<set<&Physics::set_collider_enabled, bool>>("set_collider_enabled");
    native.define<get<&Physics::velocity>>("body_velocity");
    native.define<set<&Physics::set_velocity, Vec3>>("set_body_velocity");
    native.define<get<&Physics::angular_velocity>>("body_angular_velocity");
    native.define<set<&Physics::set_angular_velocity, Vec3>>("set_body_angular_velocity");
    native.define<get<&Physics::mass>>("body_mass");
    native.define<set<&Physics::set_mass, double>>("set_body_mass");
    native.define<set<&Physics::add_impulse, Vec3>>("add_impulse");
    native.define<set<&Physics::add_force, Vec3>>("add_force");
    native.define<set<&Physics::add_torque, Vec3>>("add_torque");
    native.define<set<&Physics::move, Vec3>>("character_move");
    native.define<set<&Physics::jump, double>>("character_jump");
    native.define<get<&Physics::grounded>>("body_grounded?");
    native.define<is_vehicle>("vehicle?");
    native.define<drive>("vehicle_drive");
    native.define<stop>("vehicle_stop");
    native.define<get<&Physics::speed>>("vehicle_speed");
    native.define<raycast>("raycast");
    native.define<sphere_cast>("sphere_cast");
    native.define<overlap_sphere>("overlap_sphere");
}

} // namespace carmine
