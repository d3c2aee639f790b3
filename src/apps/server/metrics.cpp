#include "apps/server/metrics.h"

#include "apps/server/room_process.h"
#include "core/text.h"

namespace carmine {

namespace {

constexpr std::array kEndNames{"closed", "failed", "crashed", "hung", "memory"};

class Page {
public:
    void family(std::string_view name, std::string_view type, std::string_view help) {
        name_ = concat("carmine_", name);
        text_ += concat("# HELP ", name_, " ", help, "\n# TYPE ", name_, " ", type, "\n");
    }
    /// `tail` is what follows the family's name: a suffix, labels or nothing.
    void sample(std::string_view tail, std::string_view value) { text_ += concat(name_, tail, " ", value, "\n"); }
    void sample(std::string_view tail, std::uint64_t value) { sample(tail, concat(value)); }
    void single(std::string_view name, std::string_view type, std::string_view help, std::uint64_t value) {
        family(name, type, help);
        sample("", value);
    }
    const std::string& text() const { return text_; }

private:
    std::string name_;
    std::string text_;
};

std::string labels(const RoomProcess& room, std::string_view more = "") {
    return concat("{room=", quoted_room(room.name()), more, "}");
}

void add_server(Page& page, const ServerState& state) {
    std::uint64_t players = 0;
    for (const RoomProcess* room : state.rooms) {
        players += room->vitals().players;
    }
    const Totals& totals = state.totals;
    page.single("rooms", "gauge", "Rooms that are open.", state.rooms.size());
    page.single("rooms_limit", "gauge", "The most rooms that may be.", state.room_limit);
    page.single("players", "gauge", "Players in all rooms.", players);
    page.single("pending_connections", "gauge", "Connections that have no room yet.", state.pending);
    page.single("draining", "gauge", "1 once the server has been told to stop.", state.draining ? 1 : 0);
    page.single("connections_total", "counter", "Connections accepted.", totals.connections);
    page.single("connections_refused_total", "counter", "Clients turned away with a reason.", totals.refused);
    page.single("connections_dropped_total", "counter", "Connections that never named a room.", totals.dropped);
    page.single("rooms_opened_total", "counter", "Rooms opened.", totals.rooms_opened);
    page.family("rooms_ended_total", "counter", "Rooms that ended, by how.");
    for (std::size_t end = 0; end < kEndNames.size(); ++end) {
        page.sample(concat("{reason=\"", kEndNames[end], "\"}"), totals.rooms_ended[end]);
    }
}

void add_frame_times(Page& page, const RoomProcess& room) {
    const Vitals& vitals = room.vitals();
    std::uint64_t frames = 0;
    for (std::size_t i = 0; i < vitals.frames.size(); ++i) {
        frames += vitals.frames[i];
        const std::string bound = i < Vitals::kBounds.size() ? concat(Vitals::kBounds[i]) : "+Inf";
        page.sample(concat("_bucket", labels(room, concat(",le=\"", bound, "\""))), frames);
    }
    page.sample(concat("_sum", labels(room)), std::to_string(static_cast<double>(vitals.frame_nanoseconds) / 1e9));
    page.sample(concat("_count", labels(room)), frames);
}

} // namespace

std::string metrics_text(const ServerState& state) {
    Page page;
    add_server(page, state);
    const auto each_room = [&](std::string_view name, std::string_view type, std::string_view help, auto value) {
        page.family(name, type, help);
        for (const RoomProcess* room : state.rooms) {
            page.sample(labels(*room), value(*room));
        }
    };
    each_room("room_players", "gauge", "Players in the room.",
              [](const RoomProcess& room) { return room.vitals().players.load(); });
    each_room("room_memory_bytes", "gauge", "The room's own resident memory.",
              [](const RoomProcess& room) { return room.memory_bytes(); });
    each_room("room_errors_total", "counter", "Errors that the room's game reported.",
              [](const RoomProcess& room) { return room.vitals().errors.load(); });
    each_room("room_steps_total", "counter", "Sixtieths of a second that the room has played.",
              [](const RoomProcess& room) { return room.vitals().steps.load(); });
    page.family("room_frame_seconds", "histogram", "How long the room's frames took.");
    for (const RoomProcess* room : state.rooms) {
        add_frame_times(page, *room);
    }
    return page.text();
}

} // namespace carmine
