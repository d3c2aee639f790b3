#include "arcade/arcade.h"
#include "physics/physics.h"
#include "script/binding.h"

namespace carmine {

namespace {

ContactEvent event_of(const Arcade& arcade, const BoxContact& contact) {
    const Box2& shared = contact.shared;
    const Shift older = arcade.velocity(contact.older);
    const Shift newer = arcade.velocity(contact.newer);
    return {.kind = contact.began ? ContactKind::CollisionEnter : ContactKind::CollisionExit,
            .a = contact.older,
            .b = contact.newer,
            .point = {(shared.left + shared.right) / 2, (shared.top + shared.bottom) / 2, 0},
            .normal = {contact.normal.x, contact.normal.y, 0},
            .relative_velocity = {newer.x - older.x, newer.y - older.y, 0}};
}

int take_contacts(Services& game) {
    game.contacts = game.physics.take_events();
    for (const BoxContact& contact : game.arcade.collisions().take_events()) {
        game.contacts.push_back(event_of(game.arcade, contact));
    }
    return static_cast<int>(game.contacts.size());
}

int contact_kind(Services& game, int index) { return static_cast<int>(game.contacts.at(index).kind); }

Handle contact_object(Services& game, int index, bool first) {
    const ContactEvent& event = game.contacts.at(index);
    return {first ? event.a : event.b};
}

/// The point, the normal and the relative velocity, as one of the two objects sees them.
std::tuple<Vec3, Vec3, Vec3> contact_details(Services& game, int index, bool first) {
    const ContactEvent& event = game.contacts.at(index);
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
