#include "scene/scene.h"
#include "script/binding.h"

namespace carmine {

namespace {

int take_contacts(Services& game) {
    game.scene.collect_contacts();
    return static_cast<int>(game.scene.contacts().size());
}

int contact_kind(Services& game, int index) { return static_cast<int>(game.scene.contacts().at(index).kind); }

Handle contact_object(Services& game, int index, bool first) {
    const ContactEvent& event = game.scene.contacts().at(index);
    return {first ? event.a : event.b};
}

/// The point, the normal and the relative velocity, as one of the two objects sees them.
std::tuple<Vec3, Vec3, Vec3> contact_details(Services& game, int index, bool first) {
    const ContactEvent& event = game.scene.contacts().at(index);
    const auto seen = [&](const Vec3& vector) { return first ? vector : Vec3(0) - vector; };
    return {event.point, seen(event.normal), seen(event.relative_velocity)};
}

} // namespace

void bind_contacts(Binder& native) {
    native.define<take_contacts>("take_contacts");
    native.define<contact_kind>("contact_kind");
    native.define<contact_object>("contact_object");
    native.define<contact_details>("contact_details");
}

} // namespace carmine
