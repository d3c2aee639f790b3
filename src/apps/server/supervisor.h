#pragma once

#include <map>
#include <optional>
#include <string>

#include "apps/server/agones.h"
#include "apps/server/events.h"
#include "apps/server/lobby.h"
#include "apps/server/metrics.h"
#include "apps/server/options.h"
#include "apps/server/room_process.h"
#include "apps/server/signals.h"

namespace carmine {

class GameFiles;

/// The server's first process. It runs no game: it opens rooms, leads connections and datagrams to them, and ends them.
class Supervisor {
public:
    /// Throws Error when the server cannot start.
    Supervisor(const ServerOptions& options, const GameFiles& files);

    /// Serves until it is told to stop and the last room has ended.
    void run();

private:
    void announce() const;
    void wait();
    void take_signals();
    void route_datagrams();
    bool seat(const std::string& name, net::Socket& connection);
    RoomProcess& open_room(const std::string& name);
    void check_rooms();
    ServerState state() const;
    bool draining() const { return closing_time_.has_value(); }

    const ServerOptions& options_;
    const GameFiles& files_;
    std::string save_folder_;
    RoomLimits limits_;
    Signals signals_;
    net::Identity identity_;
    net::Port port_;
    Totals totals_;
    Lobby lobby_;
    std::optional<StatusServer> status_;
    std::optional<Agones> agones_;
    Events events_;

    /// By the route that their datagrams carry.
    std::map<std::uint32_t, RoomProcess> rooms_;
    std::uint32_t last_route_ = 0;
    double checked_ = steady_seconds();
    bool check_now_ = false;
    /// When the rooms that are still open are closed.
    std::optional<double> closing_time_;
    /// Until then, the players of a room that was killed may still ask why.
    double answering_until_ = 0;
};

} // namespace carmine
