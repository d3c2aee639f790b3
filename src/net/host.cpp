#include "net/host.h"

#include <algorithm>

#include <openssl/rand.h>

#include "core/error.h"
#include "core/text.h"
#include "net/bytes.h"
#include "net/link.h"
#include "net/poses.h"
#include "net/routing.h"
#include "net/wire.h"

namespace carmine::net {

namespace {

/// These bound the work of one poll, so that a flood cannot hold up the frame. The rest waits in the system.
constexpr int kMostAccepted = 16;
constexpr int kMostDatagrams = 1024;
constexpr std::size_t kMostRead = 65536;

constexpr std::string_view kLeft = "the player left";

/// What a client may still send.
struct Allowance {
    double messages = kMessagesPerSecond * kBurstSeconds;
    double bytes = kBytesPerSecond * kBurstSeconds;

    void earn(double seconds) {
        messages = std::min(messages + (seconds * kMessagesPerSecond), kMessagesPerSecond * kBurstSeconds);
        bytes = std::min(bytes + (seconds * kBytesPerSecond), kBytesPerSecond * kBurstSeconds);
    }
    bool overdrawn() const { return messages < 0 || bytes < 0; }
};

std::string new_token(std::uint32_t route) {
    std::array<unsigned char, kTokenBytes - sizeof route> secret{};
    if (RAND_bytes(secret.data(), secret.size()) != 1) {
        throw Error("the system gave no random numbers");
    }
    std::string token;
    put(token, route);
    put(token, secret);
    return token;
}

} // namespace

struct Host::Guest {
    Link link;
    std::string refusal;
    double served = now();
    /// For its greeting. A long frame of the host's own counts for little.
    double waited = 0;
    /// kHostId until it is admitted.
    PeerId id = kHostId;
    std::string token;
    std::vector<std::string> poses;
    Allowance allowance;
    /// It said so, even if the connection was found closed before that was read.
    bool left = false;
};

Host::Host(HostOptions options) : options_(std::move(options)) {}

Host::~Host() = default;

void Host::turn_away(Socket connection, std::string reason) { adopt(std::move(connection), std::move(reason)); }

void Host::adopt(Socket connection, std::string refusal) {
    // The oldest gives way, or silent connections could keep everyone else out.
    if (pending() >= kMostPendingHandshakes) {
        guests_.erase(std::ranges::find(guests_, kHostId, [](const auto& guest) { return guest->id; }));
    }
    guests_.push_back(std::make_unique<Guest>(
        Guest{Link(std::move(connection), options_.identity.context(), true), std::move(refusal)}));
}

void Host::take_arrivals() {
    for (int i = 0; options_.port.listener && i < kMostAccepted; ++i) {
        Socket connection = options_.port.listener.accept();
        if (!connection) {
            break;
        }
        adopt(std::move(connection), {});
    }
    for (int i = 0; options_.port.listener && i < kMostDatagrams; ++i) {
        const std::optional<Datagram> datagram = receive_datagram(options_.port.datagrams);
        if (!datagram) {
            break;
        }
        deliver(*datagram);
    }
    for (int i = 0; options_.channel && i < kMostDatagrams; ++i) {
        std::optional<Passed> passed = receive_passed(options_.channel);
        if (!passed) {
            break;
        }
        passed->connection ? adopt(std::move(passed->connection), {}) : deliver(passed->datagram);
    }
}

void Host::deliver(const Datagram& datagram) {
    for (const auto& guest : guests_) {
        if (guest->id != kHostId && datagram.bytes.starts_with(guest->token)) {
            const std::string_view record = std::string_view(datagram.bytes).substr(kTokenBytes);
            if (std::optional<std::string> poses = guest->link.datagrams()->receive(record, datagram.path)) {
                guest->allowance.bytes -= static_cast<double>(poses->size());
                guest->poses.push_back(std::move(*poses));
            }
            return;
        }
    }
}

void Host::poll(Events& events, double seconds) {
    take_arrivals();
    for (const auto& guest : guests_) {
        try {
            serve(*guest, events, seconds);
        } catch (const Error& error) {
            guest->link.say_bye(error.what());
        }
        if (guest->id != kHostId && !guest->link.problem().empty()) {
            events.push_back({Event::Kind::Left, guest->id, guest->left ? std::string(kLeft) : guest->link.problem()});
            std::erase(players_, guest->id);
        }
    }
    std::erase_if(guests_, [](const auto& guest) { return !guest->link.problem().empty(); });
}

void Host::serve(Guest& guest, Events& events, double seconds) {
    Link& link = guest.link;
    if (!link.problem().empty()) {
        return;
    }
    // A headless game's frames outrun the clock.
    const double time = now();
    const double passed = time - std::exchange(guest.served, time);
    guest.allowance.earn(std::max(seconds, passed));
    guest.waited += std::min(passed, 1.0);
    guest.allowance.bytes -= static_cast<double>(link.receive(kMostRead));
    for (std::string& poses : std::exchange(guest.poses, {})) {
        events.push_back({Event::Kind::Poses, guest.id, std::move(poses)});
    }
    while (!guest.allowance.overdrawn()) {
        std::optional<Frame> frame = link.next_frame();
        if (!frame) {
            break;
        }
        guest.allowance.messages -= 1;
        if (frame->kind == Frame::Kind::Bye) {
            guest.left = true;
            link.fail(kLeft);
            return;
        }
        if (guest.id == kHostId) {
            greet(guest, frame->kind == Frame::Kind::Hello ? frame->bytes : "", events);
        } else if (frame->kind == Frame::Kind::Message && is_value(frame->bytes)) {
            events.push_back({Event::Kind::Message, guest.id, std::move(frame->bytes)});
        } else if (frame->kind == Frame::Kind::Poses && frame->bytes.size() % Poses::kRecordBytes == 0) {
            events.push_back({Event::Kind::Poses, guest.id, std::move(frame->bytes)});
        } else if (frame->kind != Frame::Kind::Ping) {
            throw Error("a message was too large or ill-formed");
        }
    }
    if (guest.allowance.overdrawn()) {
        throw Error("the player sent too much too fast");
    }
    link.tick();
    if (guest.id == kHostId && guest.waited > kHandshakeSeconds) {
        throw Error("the handshake took too long");
    }
}

void Host::greet(Guest& guest, std::string_view hello, Events& events) {
    if (const std::string objection = guest.refusal.empty() ? objection_to(hello) : guest.refusal; !objection.empty()) {
        throw Error(objection);
    }
    guest.token = new_token(options_.route);
    guest.link.open_datagrams(options_.port.datagrams, {});
    guest.id = next_id_++;
    players_.push_back(guest.id);
    std::string welcome;
    put(welcome, guest.id);
    guest.link.send(Frame::Kind::Welcome, welcome + guest.token);
    events.push_back({Event::Kind::Joined, guest.id});
}

std::string Host::objection_to(std::string_view hello) const {
    const std::optional<Token> protocol = read_token(hello);
    if (!protocol || protocol->tag != Tag::Integer) {
        return "the greeting was ill-formed";
    }
    if (protocol->integer != kProtocol) {
        return concat("the host speaks protocol version ", kProtocol, ", and this player version ", protocol->integer);
    }
    const std::string_view id = read_token(hello).value_or(Token{}).text;
    const std::string_view version = read_token(hello).value_or(Token{}).text;
    const GameStamp& game = options_.game;
    if (id != game.id) {
        return concat("the host runs a different game: ", quote(game.id), ", not ", quote(id));
    }
    if (version != game.version) {
        return concat("the host runs a different version of the game: ", quote(game.version), ", not ", quote(version));
    }
    if (std::cmp_greater_equal(players_.size(), options_.most_players)) {
        return concat("the room is full (", options_.most_players, " at most)");
    }
    return {};
}

Host::Guest* Host::find(PeerId peer) const {
    const auto found = std::ranges::find(guests_, peer, [](const auto& guest) { return guest->id; });
    return peer == kHostId || found == guests_.end() ? nullptr : found->get();
}

void Host::drop(PeerId peer, std::string_view reason) {
    if (Guest* guest = find(peer)) {
        guest->link.say_bye(reason.empty() ? "the host dropped this player" : reason);
    }
}

void Host::send(PeerId to, std::string_view message) {
    if (Guest* guest = find(to)) {
        guest->link.send(Frame::Kind::Message, message);
    }
}

void Host::send_poses(PeerId to, std::string_view poses) {
    if (Guest* guest = find(to)) {
        guest->link.send_poses(poses);
    }
}

void Host::flush() {
    for (const auto& guest : guests_) {
        guest->link.flush();
    }
}

bool Host::direct(PeerId to) const {
    const Guest* guest = find(to);
    return guest != nullptr && guest->link.direct();
}

void Host::close(std::string_view reason) {
    for (const auto& guest : guests_) {
        guest->link.say_bye(reason);
    }
    guests_.clear();
    players_.clear();
}

} // namespace carmine::net
