#include <glm/gtc/quaternion.hpp>

#include "script/binding.h"
#include "script/protect.h"
#include "world/world.h"

namespace carmine {

namespace {

template <int Axis>
double coordinate(Services& game, Handle object) {
    return game.world.position(object.id)[Axis];
}

template <int Axis>
void set_coordinate(Services& game, Handle object, double value) {
    Vec3 position = game.world.position(object.id);
    position[Axis] = value;
    game.world.set_position(object.id, position);
}

/// Fills in a Vector3 that Ruby has just made, whose only instance variables are x, y and z. That is one call where
/// reading the axes would be three.
Typed<"Vector3"> read_position(Services& game, Handle object, Typed<"Vector3"> vector) {
    const Vec3 position = game.world.position(object.id);
    for (int axis = 0; axis < 3; ++axis) {
        const VALUE number = ruby::raw(to_ruby(position[axis]));
        ROBJECT_FIELDS(ruby::raw(vector))[axis] = number;
        if (!RB_FLONUM_P(number)) {
            RB_OBJ_WRITTEN(ruby::raw(vector), Qundef, number);
        }
    }
    return vector;
}

void set_position(Services& game, Handle object, double x, double y, double z) {
    game.world.set_position(object.id, {x, y, z});
}

Vec3 rotation(Services& game, Handle object) { return to_euler(game.world.rotation(object.id)); }
Vec3 local_position(Services& game, Handle object) { return game.world.local(object.id).position; }
Vec3 local_rotation(Services& game, Handle object) { return to_euler(game.world.local(object.id).rotation); }
Vec3 scale(Services& game, Handle object) { return game.world.local(object.id).scale; }

void set_rotation(Services& game, Handle object, Vec3 degrees) {
    game.world.set_rotation(object.id, from_euler(degrees));
}

void set_local_position(Services& game, Handle object, Vec3 position) {
    game.world.set_local_position(object.id, position);
}

void set_local_rotation(Services& game, Handle object, Vec3 degrees) {
    game.world.set_local_rotation(object.id, from_euler(degrees));
}

void set_scale(Services& game, Handle object, Vec3 scale) { game.world.set_scale(object.id, scale); }

void rotate(Services& game, Handle object, Vec3 degrees) {
    game.world.set_local_rotation(object.id, game.world.local(object.id).rotation * from_euler(degrees));
}

Vec3 direction(Services& game, Handle object, Vec3 own) { return game.world.rotation(object.id) * own; }

void look_at(Services& game, Handle object, Vec3 point, Vec3 up) {
    if (!is_finite(point) || !is_finite(up)) {
        throw ArgumentError("the point to look at and the way up must be finite");
    }
    // Looking at its own position says nothing about where to turn.
    if (const Vec3 toward = point - game.world.position(object.id); glm::length(toward) > 1e-12) {
        game.world.set_rotation(object.id, look_rotation(toward, up));
    }
}

} // namespace

void bind_transform(Binder& native) {
    native.define<coordinate<0>>("x");
    native.define<coordinate<1>>("y");
    native.define<coordinate<2>>("z");
    native.define<set_coordinate<0>>("set_x");
    native.define<set_coordinate<1>>("set_y");
    native.define<set_coordinate<2>>("set_z");
    native.define<read_position>("read_position");
    native.define<set_position>("set_position");
    native.define<rotation>("rotation");
    native.define<set_rotation>("set_rotation");
    native.define<local_position>("local_position");
    native.define<set_local_position>("set_local_position");
    native.define<local_rotation>("local_rotation");
    native.define<set_local_rotation>("set_local_rotation");
    native.define<scale>("scale");
    native.define<set_scale>("set_scale");
    native.define<rotate>("rotate");
    native.define<direction>("direction");
    native.define<look_at>("look_at");
}

} // namespace carmine
