#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "net/socket.h"
#include "net/tls.h"

namespace carmine::net {

/// DTLS beside a TLS connection, keyed from it. It keeps finding out whether datagrams get through.
class DatagramLink {
public:
    static constexpr std::size_t kMostPayload = 1100;

    /// A client's `socket` is connected, and what it sends begins with `token`. A host's has no token, and answers to
    /// wherever the client was last heard from. The socket must outlive the link.
    DatagramLink(SSL* tls, const Socket& socket, std::string token);
    DatagramLink(const DatagramLink&) = delete;
    DatagramLink& operator=(const DatagramLink&) = delete;
    ~DatagramLink() = default;

    /// Gives the payload of a datagram that is genuine and has one.
    std::optional<std::string> receive(std::string_view datagram, const Path& path);
    void send(std::string_view payload);
    /// Repeats what the handshake lost, and sends a sign of life when one is due.
    void tick();
    /// Whether the other side has lately said that it hears this one.
    bool works() const;

private:
    static unsigned copy_key(SSL* ssl, unsigned char* key, unsigned room);
    bool ready() const { return SSL_is_init_finished(ssl_.get()) == 1; }
    void transmit();

    Ssl ssl_;
    std::array<unsigned char, 32> key_{};
    const Socket& socket_;
    std::string token_;
    Path path_;
    double sent_ = 0;
    double heard_ = 0;
    double confirmed_ = 0;
    bool told_ = false;
};

} // namespace carmine::net
