#pragma once

#include <memory>
#include <vector>

#include "net/endpoint.h"
#include "net/socket.h"

namespace carmine::net {

class Link;

struct ClientOptions {
    GameStamp game;
    std::string address;
    int port = 0;
    std::string room;
    /// If given, the only certificate to accept.
    std::string fingerprint;
    /// What Connected gave the last time at this address, if anything.
    std::string pinned;
};

/// One attempt to join a host, and the connection that follows. It ends with Failed or Disconnected.
class Client final : public Endpoint {
public:
    /// Throws ArgumentError for a bad room, port or fingerprint.
    explicit Client(ClientOptions options);
    ~Client() override;

    void poll(Events& events, double seconds) override;
    void send(PeerId to, std::string_view message) override;
    void send_poses(PeerId to, std::string_view poses) override;
    void flush() override;
    bool direct(PeerId to) const override;
    void close(std::string_view reason) override;

private:
    enum class State : std::uint8_t { Resolving, Connecting, Securing, Greeting, Joined, Ended };
    struct Lookup;

    void connect();
    void converse(Events& events);
    void introduce();
    void enter(std::string_view welcome, Events& events);

    ClientOptions options_;
    State state_ = State::Resolving;
    double began_;
    std::shared_ptr<Lookup> lookup_;
    /// The first is the one being tried.
    std::vector<Address> addresses_;
    Socket connecting_;
    Socket datagrams_;
    std::unique_ptr<Link> link_;
    std::string pin_;
    std::string problem_;
};

} // namespace carmine::net
