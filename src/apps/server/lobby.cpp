#include "apps/server/lobby.h"

#include <algorithm>

#include "apps/server/events.h"
#include "apps/server/metrics.h"
#include "net/routing.h"

namespace carmine {

namespace {

/// Few enough that a crowd which comes at once is heard before it could fill the lobby.
constexpr int kAcceptedAtOnce = 8;
/// Less than a client's patience, so that it hears the reason.
constexpr double kWaitingSeconds = net::kJoinSeconds - net::kHandshakeSeconds;
/// A dying room's connections close a moment before it is known to have ended.
constexpr double kEpitaphSeconds = 2;
constexpr std::size_t kMostEpitaphs = 4096;

} // namespace

Lobby::Lobby(net::Socket listener, net::HostOptions refusing, Totals& totals)
    : listener_(std::move(listener)), refuser_(std::move(refusing)), totals_(totals) {}

void Lobby::watch(Events& events) {
    for (Arrival& arrival : arrivals_) {
        if (!arrival.spoke) {
            events.on_readable(arrival.connection.get(), [&arrival] { arrival.spoke = true; });
        }
    }
    events.on_readable(listener_.get(), [this] { accept(); });
}

void Lobby::accept() {
    for (int i = 0; i < kAcceptedAtOnce; ++i) {
        net::Socket connection = listener_.accept();
        if (!connection) {
            return;
        }
        ++totals_.connections;
        arrivals_.push_back({.connection = std::move(connection), .since = net::now()});
    }
}

void Lobby::serve(const Seat& seat) {
    arrivals_.remove_if([&](Arrival& arrival) { return settle(arrival, seat); });
    // The oldest give way, so that silent connections cannot keep players out.
    for (; arrivals_.size() > net::kMostPendingHandshakes; ++totals_.dropped) {
        const auto silent = std::ranges::find(arrivals_, "", &Arrival::room);
        arrivals_.erase(silent != arrivals_.end() ? silent : arrivals_.begin());
    }
    if (refuser_.pending() > 0) {
        net::Events none;
        refuser_.poll(none, 0);
        refuser_.flush();
    }
}

bool Lobby::settle(Arrival& arrival, const Seat& seat) {
    const double waited = net::now() - arrival.since;
    if (arrival.room.empty()) {
        const net::Peek peek =
            arrival.spoke ? net::peek_room(arrival.connection) : net::Peek{net::Peek::State::Waiting};
        if (peek.state == net::Peek::State::Inquiry) {
            return answer(arrival, peek.route);
        }
        if (peek.state != net::Peek::State::Found) {
            const bool hopeless = peek.state == net::Peek::State::Garbage || waited > net::kHandshakeSeconds;
            totals_.dropped += hopeless ? 1 : 0;
            return hopeless;
        }
        arrival.room = peek.room;
    }
    if (waited > kWaitingSeconds) {
        turn_away(std::move(arrival.connection), "the room is not answering");
        return true;
    }
    return seat(arrival.room, arrival.connection);
}

bool Lobby::answer(Arrival& arrival, std::uint32_t route) {
    const auto epitaph = epitaphs_.find(route);
    if (epitaph == epitaphs_.end()) {
        return net::now() - arrival.since > kEpitaphSeconds;
    }
    refuser_.turn_away(std::move(arrival.connection), epitaph->second);
    return true;
}

void Lobby::remember(std::uint32_t route, std::string epitaph) {
    if (epitaphs_.size() == kMostEpitaphs) {
        epitaphs_.erase(epitaphs_.begin());
    }
    epitaphs_.emplace(route, std::move(epitaph));
}

void Lobby::turn_away(net::Socket connection, std::string reason) {
    ++totals_.refused;
    refuser_.turn_away(std::move(connection), std::move(reason));
}

bool Lobby::restless() const { return refuser_.pending() > 0 || std::ranges::any_of(arrivals_, &Arrival::spoke); }

} // namespace carmine
