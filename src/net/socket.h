#pragma once

#include <sys/socket.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace carmine::net {

/// Owns a descriptor, and can be moved. Those made here never block and close on exec.
class Socket {
public:
    Socket() = default;
    explicit Socket(int descriptor) : descriptor_(descriptor) {}
    Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    Socket& operator=(Socket&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~Socket();

    int get() const { return descriptor_; }
    explicit operator bool() const { return descriptor_ >= 0; }

private:
    int descriptor_ = -1;
};

struct Address {
    sockaddr_storage storage{};
    socklen_t size = 0;

    const sockaddr* raw() const { return reinterpret_cast<const sockaddr*>(&storage); }
    sockaddr* raw() { return reinterpret_cast<sockaddr*>(&storage); }
    int port() const;
    /// `127.0.0.1:7777` or `[::1]:7777`.
    std::string text() const;
};

/// `example.org:7777` or `[::1]:7777`.
std::string place_of(std::string_view name, int port);

/// An IPv6 address may be in brackets. Empty when there are none. Unless `numeric`, it may wait for the name service.
std::vector<Address> resolve(const std::string& name, int port, bool numeric);

/// A TCP listener and a UDP socket with the same port number.
struct Port {
    Socket listener;
    Socket datagrams;
    Address address;
};

/// Port 0 takes any free one. `::` is every address, of IPv4 too, even on a machine without IPv6. Throws Error.
Port open_port(const std::string& bind, int port);
/// Empty when nobody waits.
Socket accept_connection(const Socket& listener);
/// Of SOCK_STREAM or SOCK_DGRAM. It may still be connecting. Empty, with errno set, on failure.
Socket connect_to(const Address& address, int type);

/// The two ends of a datagram that came in. On a machine with several addresses, an answer must leave from the one
/// that was written to, or the sender's system discards it.
struct Path {
    Address from;
    /// As IPv6 has it, or else IPv4's in the first four bytes. All zeros leave the choice to the system.
    std::array<std::uint8_t, 16> to{};
};

struct Datagram {
    Path path;
    std::string bytes;
};

std::optional<Datagram> receive_datagram(const Socket& socket);
/// Back along that path. What cannot be sent is lost.
void answer_datagram(int socket, const Path& path, std::string_view bytes);

/// Seconds on a clock that never goes back.
double now();

} // namespace carmine::net
