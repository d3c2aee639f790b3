#include "draw/scene/lighting.h"
#include "draw/view.h"
#include "script/binding.h"

namespace carmine {

namespace {

bool has_light(Services& game, ObjectId id) { return game.view.lighting().has_light(id); }
Color color(Services& game, ObjectId id) { return game.view.lighting().color(id); }
void set_color(Services& game, ObjectId id, Color value) { game.view.lighting().set_color(id, value); }
double intensity(Services& game, ObjectId id) { return game.view.lighting().intensity(id); }
void set_intensity(Services& game, ObjectId id, double value) { game.view.lighting().set_intensity(id, value); }

} // namespace

void bind_light(Binder& native) {
    native.define<has_light>("light?");
    native.define<color>("light_color");
    native.define<set_color>("light_set_color");
    native.define<intensity>("light_intensity");
    native.define<set_intensity>("light_set_intensity");
}

} // namespace carmine
