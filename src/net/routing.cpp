#include "net/routing.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/error.h"
#include "core/text.h"
#include "core/unicode.h"
#include "net/bytes.h"
#include "net/limits.h"

namespace carmine::net {

namespace {

constexpr std::size_t kRecordHead = 5;
constexpr std::size_t kLongestRecord = 16384;
constexpr std::size_t kProtocolsExtension = 16;

/// Reads TLS's big-endian fields. Past the end it gives zeros and empty parts.
struct Fields {
    std::string_view rest;

    std::string_view bytes(std::size_t count) {
        const std::string_view taken = rest.substr(0, count);
        rest.remove_prefix(taken.size());
        return taken.size() == count ? taken : std::string_view();
    }
    std::size_t number(std::size_t size) {
        std::size_t value = 0;
        for (const char byte : bytes(size)) {
            value = (value << 8U) | static_cast<std::uint8_t>(byte);
        }
        return value;
    }
    /// One that begins with its length.
    Fields part(std::size_t size) { return {bytes(number(size))}; }
};

/// RFC 8446, 4.1.2.
Fields protocols_in(Fields record) {
    if (record.number(1) != 1) {
        return {};
    }
    Fields hello = record.part(3);
    hello.bytes(2 + 32);
    hello.part(1);
    hello.part(2);
    hello.part(1);
    for (Fields extensions = hello.part(2); !extensions.rest.empty();) {
        const std::size_t type = extensions.number(2);
        if (Fields body = extensions.part(2); type == kProtocolsExtension) {
            return body.part(2);
        }
    }
    return {};
}

} // namespace

bool is_room_name(std::string_view name) {
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
    const auto is_wide_control = [](unsigned char lead, unsigned char next) { return lead == 0xC2 && next < 0xA0; };
    return !name.empty() && name.size() <= kMostRoomBytes && is_utf8(name) && std::ranges::none_of(name, is_control) &&
           std::ranges::adjacent_find(name, is_wide_control) == name.end();
}

Peek read_room(std::string_view bytes) {
    constexpr std::string_view kHandshake = "\x16\x03";
    if (!kHandshake.starts_with(bytes.substr(0, 2))) {
        return {Peek::State::Garbage};
    }
    if (bytes.size() < kRecordHead) {
        return {Peek::State::Waiting};
    }
    Fields fields{bytes.substr(3)};
    const std::size_t length = fields.number(2);
    if (length > fields.rest.size()) {
        return {length > kLongestRecord ? Peek::State::Garbage : Peek::State::Waiting};
    }
    const std::string_view name = protocols_in({fields.bytes(length)}).part(1).rest;
    if (name.starts_with(kInquiryPrefix)) {
        std::uint32_t route = 0;
        const auto [end, problem] = std::from_chars(name.begin() + kInquiryPrefix.size(), name.end(), route);
        return {problem == std::errc() && end == name.end() ? Peek::State::Inquiry : Peek::State::Garbage, {}, route};
    }
    if (!name.starts_with(kRoomPrefix) || !is_room_name(name.substr(kRoomPrefix.size()))) {
        return {Peek::State::Garbage};
    }
    return {Peek::State::Found, std::string(name.substr(kRoomPrefix.size()))};
}

Peek peek_room(const Socket& connection) {
    std::array<char, kRecordHead + kLongestRecord> bytes{};
    const auto [count, closed] = connection.peek(bytes);
    return closed ? Peek{Peek::State::Garbage} : read_room({bytes.data(), count});
}

std::optional<std::uint32_t> route_of(std::string_view datagram) {
    return datagram.size() > kTokenBytes ? std::optional(take<std::uint32_t>(datagram)) : std::nullopt;
}

std::pair<Socket, Socket> open_channel() {
    std::pair<Socket, Socket> ends = Socket::pair(Transport::Datagram);
    if (!ends.first) {
        throw Error(concat("cannot open a channel to a room: ", os::last_error().message()));
    }
    return ends;
}

bool pass_connection(const Socket& channel, const Socket& connection) { return channel.send_socket(connection); }

bool pass_datagram(const Socket& channel, const Datagram& datagram) {
    std::string bytes(reinterpret_cast<const char*>(&datagram.path), sizeof(Path));
    bytes += datagram.bytes;
    return channel.send(bytes).count > 0;
}

std::optional<Passed> receive_passed(const Socket& channel) {
    std::array<char, sizeof(Path) + kMostDatagramBytes> buffer{};
    Passed passed;
    std::string_view bytes(buffer.data(), channel.receive(buffer, passed.connection).count);
    if (bytes.empty()) {
        return std::nullopt;
    }
    if (bytes.size() > sizeof(Path)) {
        passed.datagram.path = take<Path>(bytes);
        passed.datagram.bytes = bytes;
    }
    return passed;
}

} // namespace carmine::net
