#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "os/address.h"
#include "os/descriptor.h"

namespace carmine::os {

/// A stream of bytes, or messages that each arrive whole.
enum class Transport : std::uint8_t { Stream, Datagram };

/// The two ends of a datagram that came in. On a machine with several addresses, an answer must leave from the one
/// that was written to, or the sender's system discards it.
struct Path {
    Address from;
    /// As IPv6 has it, or else IPv4's in the first four bytes. All zeros leave the choice to the system.
    std::array<std::uint8_t, 16> to{};
};

/// How many bytes moved. None move while the socket is not ready, or once it is closed.
struct Transfer {
    std::size_t count = 0;
    bool closed = false;
};

/// Only the two `wait_` functions ever wait. When making a socket gives an empty one, last_error() says why.
class Socket : public Descriptor {
public:
    using Descriptor::Descriptor;

    /// By TCP or UDP. It may still be connecting.
    static Socket connect(const Address& address, Transport transport);
    /// The two ends of a connection within this machine.
    static std::pair<Socket, Socket> pair(Transport transport);

    /// Empty when nobody waits.
    Socket accept() const;
    /// Nothing while it is connecting. Then why that failed, which is no error if it did not.
    std::optional<std::error_code> connect_result() const;
    /// Sends small writes at once, without gathering them.
    void set_no_delay() const;

    Transfer send(std::string_view bytes) const;
    Transfer receive(std::span<char> bytes) const;
    /// Leaves the bytes to be received again.
    Transfer peek(std::span<char> bytes) const;
    /// Sends no more. It first discards up to `unread` bytes, since closing with any would reset the connection, and
    /// that may lose what is on its way.
    void shut_down(std::size_t unread) const;

    /// Gives the size of the next datagram, if there is one, and sets `path`.
    std::optional<std::size_t> receive_from(std::span<char> bytes, Path& path) const;
    /// Back along that path. What cannot be sent is lost.
    void send_to(const Path& path, std::string_view bytes) const;

    /// Gives the process at the other end of a pair a copy of `socket`, in a message of one byte.
    bool send_socket(const Socket& socket) const;
    /// Also sets `socket` if the message brought one.
    Transfer receive(std::span<char> bytes, Socket& socket) const;

    /// These give up after that time, or at a signal. A negative time has no limit.
    bool wait_readable(int milliseconds) const;
    bool wait_writable(int milliseconds) const;
};

/// A TCP listener and a UDP socket with the same port number.
struct Port {
    Socket listener;
    Socket datagrams;
    Address address;
};

/// Port 0 takes any that is free for TCP. `::` takes in IPv4 too. On failure, last_error() says why.
std::optional<Port> bind_port(const Address& address);

} // namespace carmine::os
