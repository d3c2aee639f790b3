#pragma once

#include <functional>
#include <list>
#include <map>
#include <string>

#include "net/host.h"

namespace carmine {

class Events;
struct Totals;

/// Holds new connections until they have named a room and it has taken them, or they have been turned away.
class Lobby {
public:
    /// Gives the connection to its room or to turn_away. False means that it has to wait.
    using Seat = std::function<bool(const std::string& room, net::Socket& connection)>;

    Lobby(net::Socket listener, net::HostOptions refusing, Totals& totals);

    void watch(Events& events);
    void serve(const Seat& seat);
    void turn_away(net::Socket connection, std::string reason);

    /// Keeps the reason why a room ended, for its players to ask for.
    void remember(std::uint32_t route, std::string epitaph);

    std::size_t pending() const { return arrivals_.size() + refuser_.pending(); }
    /// Some connection needs `serve` soon, though no event will say so.
    bool restless() const;

private:
    struct Arrival {
        net::Socket connection;
        double since = 0;
        /// Its bytes are only peeked at, so from then on it is always readable.
        bool spoke = false;
        std::string room;
    };

    void accept();
    bool settle(Arrival& arrival, const Seat& seat);
    bool answer(Arrival& arrival, std::uint32_t route);

    net::Socket listener_;
    net::Host refuser_;
    Totals& totals_;
    std::list<Arrival> arrivals_;
    std::map<std::uint32_t, std::string> epitaphs_;
};

} // namespace carmine
