#include "net/socket.h"

#include <array>
#include <chrono>

#include "core/error.h"
#include "core/text.h"
#include "net/limits.h"

namespace carmine::net {

std::string place_of(std::string_view name, int port) {
    const bool bare_ipv6 = name.find(':') != name.rfind(':') && !name.starts_with('[');
    return bare_ipv6 ? concat("[", name, "]:", port) : concat(name, ":", port);
}

Port open_port(const std::string& bind, int port) {
    if (port < 0 || port > 65535) {
        throw ArgumentError(concat("a port must be from 0 to 65535, not ", port));
    }
    const std::vector<Address> addresses = os::resolve(bind == "localhost" ? "127.0.0.1" : bind, port, true);
    if (addresses.empty()) {
        throw ArgumentError(concat(quote(bind), " is no address to listen on: use one such as 0.0.0.0 or 127.0.0.1"));
    }
    // The number that TCP picks may be taken for UDP.
    for (int tries = port == 0 ? 20 : 1; tries > 0; --tries) {
        if (std::optional<Port> opened = os::bind_port(addresses.front())) {
            return std::move(*opened);
        }
    }
    const std::error_code cause = os::last_error();
    if (cause == std::errc::address_family_not_supported && bind == "::") {
        return open_port("0.0.0.0", port);
    }
    throw Error(concat("cannot listen on ", addresses.front().text(), ": ", cause.message()));
}

std::optional<Datagram> receive_datagram(const Socket& socket) {
    std::array<char, kMostDatagramBytes> bytes{};
    Path path;
    const std::optional<std::size_t> count = socket.receive_from(bytes, path);
    return count ? std::optional(Datagram{path, {bytes.data(), *count}}) : std::nullopt;
}

double now() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

} // namespace carmine::net
