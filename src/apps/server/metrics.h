#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace carmine {

class RoomProcess;

/// What the supervisor counts from its start.
struct Totals {
    std::uint64_t connections = 0;
    std::uint64_t refused = 0;
    std::uint64_t dropped = 0;
    std::uint64_t rooms_opened = 0;
    /// By RoomEnd.
    std::array<std::uint64_t, 5> rooms_ended{};
};

struct ServerState {
    std::vector<const RoomProcess*> rooms;
    int room_limit = 0;
    std::size_t pending = 0;
    bool draining = false;
    Totals totals;
};

/// In Prometheus' text format.
std::string metrics_text(const ServerState& state);

} // namespace carmine
