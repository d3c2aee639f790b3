#pragma once

#include <memory>
#include <vector>

#include "net/endpoint.h"
#include "net/identity.h"
#include "net/limits.h"
#include "net/socket.h"

namespace carmine::net {

struct HostOptions {
    Identity identity;
    GameStamp game;
    /// Of a player's host: all of open_port's result. Of a room: `datagrams` and `address`, and no listener.
    Port port;
    /// Of a room: where its connections and datagrams come from (net/routing.h). With one, Network.server? is true.
    Socket channel;
    std::uint32_t route = 0;
    std::string room;
    /// Clients. One more is turned away with the reason.
    int most_players = kDefaultPlayers;
};

/// Admits clients, numbers them from 1, and drops those that break a limit.
class Host final : public Endpoint {
public:
    explicit Host(HostOptions options);
    ~Host() override;

    /// Completes the handshake only to give the client the reason, which its on_fail gets.
    void turn_away(Socket connection, std::string reason);
    /// Ends a player's connection. Left follows.
    void drop(PeerId peer, std::string_view reason);

    const HostOptions& options() const { return options_; }
    /// The admitted clients, in the order they came.
    const std::vector<PeerId>& players() const { return players_; }
    /// Connections that are not yet admitted or turned away. A room is empty when it has neither.
    std::size_t pending() const { return guests_.size() - players_.size(); }

    void poll(Events& events, double seconds) override;
    void send(PeerId to, std::string_view message) override;
    void send_poses(PeerId to, std::string_view poses) override;
    void flush() override;
    bool direct(PeerId to) const override;
    void close(std::string_view reason) override;

private:
    struct Guest;

    void adopt(Socket connection, std::string refusal);
    void take_arrivals();
    void deliver(const Datagram& datagram);
    void serve(Guest& guest, Events& events, double seconds);
    void greet(Guest& guest, std::string_view hello, Events& events);
    std::string objection_to(std::string_view hello) const;
    Guest* find(PeerId peer) const;

    HostOptions options_;
    std::vector<std::unique_ptr<Guest>> guests_;
    std::vector<PeerId> players_;
    PeerId next_id_ = 1;
};

} // namespace carmine::net
