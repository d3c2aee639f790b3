#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "os/socket.h"

namespace carmine::net {

using os::Address;
using os::Path;
using os::Port;
using os::Socket;
using os::Transport;

/// `example.org:7777` or `[::1]:7777`.
std::string place_of(std::string_view name, int port);

/// Port 0 takes any free one. `::` is every address, of IPv4 too, even on a machine without IPv6. Throws Error.
Port open_port(const std::string& bind, int port);

struct Datagram {
    Path path;
    std::string bytes;
};

std::optional<Datagram> receive_datagram(const Socket& socket);

/// Seconds on a clock that never goes back.
double now();

} // namespace carmine::net
