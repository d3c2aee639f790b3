#pragma once

#include <sys/socket.h>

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

/// Empty when there are none. Unless `numeric`, it may wait for the name service.
std::vector<Address> resolve(const std::string& name, int port, bool numeric);

/// A TCP listener and a UDP socket with the same port number.
struct Port {
    Socket listener;
    Socket datagrams;
    Address address;
};

/// Port 0 takes any free one. Throws Error.
Port open_port(const std::string& bind, int port);
/// Empty when nobody waits.
Socket accept_connection(const Socket& listener);
/// Of SOCK_STREAM or SOCK_DGRAM. It may still be connecting. Empty, with errno set, on failure.
Socket connect_to(const Address& address, int type);

struct Datagram {
    Address from;
    std::string bytes;
};

std::optional<Datagram> receive_datagram(const Socket& socket);

/// Seconds on a clock that never goes back.
double now();

} // namespace carmine::net
