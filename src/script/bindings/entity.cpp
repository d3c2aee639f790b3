#include "arcade/arcade.h"
#include "scene/scene.h"
#include "script/binding.h"
#include "script/protect.h"
#include "world/properties.h"

namespace carmine {

using ruby::raw;

namespace {

using Number = Typed<"(Integer | Float)">;
using Given = Typed<"Numeric?">;

// A lease holds an id in place of a pointer, plus one since Ruby frees no null.
void end_lease(void* lease) { context<Services>->scene.abandon(ObjectId{reinterpret_cast<std::uintptr_t>(lease) - 1}); }

const rb_data_type_t kLeaseType{.wrap_struct_name = "Carmine::Lease",
                                .function = {.dfree = end_lease},
                                .flags = RUBY_TYPED_FREE_IMMEDIATELY | RUBY_TYPED_WB_PROTECTED};

Handle create_entity(Services& game) { return {game.scene.create_loose()}; }

/// An object whose collection frees the entity's slot, unless the entity has come into a level by then.
Typed<"Object"> lease(Services& /*game*/, Handle entity) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    void* const data = reinterpret_cast<void*>(static_cast<std::uintptr_t>(entity.id) + 1);
    return ruby::protect([&] { return rb_data_typed_object_wrap(rb_cObject, data, &kLeaseType); });
}

void activate(Services& game, Handle entity) { game.scene.activate(entity.id); }

std::optional<std::string> sprite_property(Services& game, Handle object) {
    const std::string& path = game.world.properties(object.id).sprite;
    return path.empty() ? std::nullopt : std::optional(path);
}

// Systems read and write positions more than anything else, so these convert the usual values without a call.
[[gnu::always_inline]] inline Value number_of(Coordinate coordinate) {
    if (coordinate.whole) return Value{LONG2FIX(static_cast<long>(coordinate.value))};
    return to_ruby(coordinate.value);
}

[[gnu::always_inline]] inline Coordinate coordinate_of(Value number) {
    const bool whole = FIXNUM_P(raw(number));
    return {whole ? static_cast<double>(FIX2LONG(raw(number))) : from_ruby<double>(number), whole};
}

template <int Axis>
[[gnu::always_inline]] inline Number position(Services& game, Handle entity) {
    return number_of(game.arcade.positions().get(entity.id, Axis));
}

template <int Axis>
[[gnu::always_inline]] inline void set_position(Services& game, Handle entity, Typed<"Numeric"> number) {
    game.arcade.positions().set<Axis>(entity.id, coordinate_of(number));
}

Number previous_position(Services& game, Handle object, bool y) {
    return number_of(game.arcade.positions().previous(object.id, y ? 1 : 0));
}

void set_previous_position(Services& game, Handle object, bool y, Typed<"Numeric"> number) {
    game.arcade.positions().set_previous(object.id, y ? 1 : 0, coordinate_of(number));
}

/// A coordinate that is nil stays as the transform has it.
void add_position(Services& game, Handle entity, Given x, Given y, Given z) {
    const ObjectId id = entity.id;
    game.arcade.positions().add(id);
    if (!NIL_P(raw(x))) set_position<0>(game, entity, x.value);
    if (!NIL_P(raw(y))) set_position<1>(game, entity, y.value);
    if (!NIL_P(raw(z))) set_position<2>(game, entity, z.value);
    game.arcade.positions().settle(id);
    game.arcade.collisions().place(id);
}

void set_velocity(Services& game, Handle object, double x, double y) { game.arcade.set_velocity(object.id, {x, y}); }
void remove_velocity(Services& game, Handle object) { game.arcade.remove_velocity(object.id); }
void apply_velocities(Services& game, double dt) { game.arcade.move(dt); }

} // namespace

void bind_entity(Binder& native) {
    native.define<create_entity>("create_entity");
    native.define<lease>("lease");
    native.define<activate>("activate_entity");
    native.define<sprite_property>("sprite_property");
    native.define<position<0>>("position_x");
    native.define<position<1>>("position_y");
    native.define<position<2>>("position_z");
    native.define<set_position<0>>("set_position_x");
    native.define<set_position<1>>("set_position_y");
    native.define<set_position<2>>("set_position_z");
    native.define<previous_position>("previous_position");
    native.define<set_previous_position>("set_previous_position");
    native.define<add_position>("add_position");
    native.define<set_velocity>("set_velocity_2d");
    native.define<remove_velocity>("remove_velocity_2d");
    native.define<apply_velocities>("apply_velocities");
}

} // namespace carmine
