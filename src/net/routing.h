#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "net/socket.h"

/// How one public port serves rooms that are other processes. The supervisor:
///
/// 1. calls open_port, and open_channel for each room. The room's process gets one end of the channel and a duplicate
///    of Port::datagrams, which it only sends on, and passes them to Session::host in HostOptions;
/// 2. calls peek_room on each accepted connection, then pass_connection to that room and closes its own copy. The
///    room does the TLS handshake. Connections wait in the channel while the room starts;
/// 3. turns a client away through a Host of its own that has no sockets: Host::turn_away, then Host::poll for as
///    long as Host::pending is above zero;
/// 4. calls route_of on each datagram, and pass_datagram to the room with that HostOptions::route.
///
/// When a room's process dies its connections close, and each of its players makes an Inquiry. The supervisor answers
/// by turning that away, with the reason why the room ended.
namespace carmine::net {

/// One to kMostRoomBytes of UTF-8 without control characters. It may hold anything else, such as `../` or quotes.
bool is_room_name(std::string_view name);

/// A client names its room in the TLS ClientHello, unencrypted, as an ALPN protocol that begins with this.
constexpr std::string_view kRoomPrefix = "carmine/";
/// An Inquiry names a route in the same way, in decimal digits.
constexpr std::string_view kInquiryPrefix = "carmine-ended/";

struct Peek {
    enum class State : std::uint8_t { Waiting, Found, Inquiry, Garbage };
    State state;
    /// When Found. Passes is_room_name.
    std::string room;
    /// Of an Inquiry.
    std::uint32_t route = 0;
};

/// Consumes nothing. So a connection that is Waiting may stay readable: ask again on a timer or an edge-triggered
/// event, and give up after kHandshakeSeconds. One that closed without a byte is Garbage.
Peek peek_room(const Socket& connection);
/// The same for the first bytes of a connection.
Peek read_room(std::string_view bytes);

/// Every datagram to a host begins with a token of this size, whose first four bytes are the route.
constexpr std::size_t kTokenBytes = 12;
std::optional<std::uint32_t> route_of(std::string_view datagram);

/// Both ends of a new channel. Throws Error.
std::pair<Socket, Socket> open_channel();
/// These never block, and are false when the room is gone or too far behind.
bool pass_connection(const Socket& channel, const Socket& connection);
bool pass_datagram(const Socket& channel, const Datagram& datagram);

/// A connection, or else a datagram.
struct Passed {
    Socket connection;
    Datagram datagram;
};

/// The room's side, which Host calls.
std::optional<Passed> receive_passed(const Socket& channel);

} // namespace carmine::net
