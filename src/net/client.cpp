#include "net/client.h"

#include <poll.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <thread>

#include "core/error.h"
#include "core/text.h"
#include "net/bytes.h"
#include "net/limits.h"
#include "net/link.h"
#include "net/routing.h"
#include "net/trust.h"
#include "net/wire.h"

namespace carmine::net {

namespace {

constexpr int kMostDatagrams = 1024;
constexpr std::size_t kLongestReason = 500;

std::string readable_reason(std::string_view reason) {
    return reason.empty() || reason.size() > kLongestReason || !is_utf8(reason) ? "the host ended the connection"
                                                                                : printable(reason);
}

} // namespace

/// Shared with a thread that may outlive the client, since a lookup can be neither hurried nor stopped.
struct Client::Lookup {
    std::vector<Address> addresses;
    std::atomic<bool> done = false;
};

Client::Client(ClientOptions options) : options_(std::move(options)), began_(now()) {
    if (options_.port < 1 || options_.port > 65535) {
        throw ArgumentError(concat("a port to join must be from 1 to 65535, not ", options_.port));
    }
    if (!is_room_name(options_.room)) {
        throw ArgumentError(concat("a room's name is 1 to ", kMostRoomBytes,
                                   " bytes of text without control characters, not ", quote(options_.room)));
    }
    if (!options_.fingerprint.empty()) {
        options_.fingerprint = plain_fingerprint(options_.fingerprint);
    }
    addresses_ = resolve(options_.address, options_.port, true);
    if (!addresses_.empty()) {
        state_ = State::Connecting;
        return;
    }
    lookup_ = std::make_shared<Lookup>();
    std::thread([lookup = lookup_, name = options_.address, port = options_.port] {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, nullptr);
        lookup->addresses = resolve(name, port, false);
        lookup->done = true;
    }).detach();
}

Client::~Client() = default;

void Client::poll(Events& events, double /*seconds*/) {
    if (state_ == State::Ended) {
        return;
    }
    try {
        if (state_ == State::Resolving && lookup_->done) {
            addresses_ = lookup_->addresses;
            problem_ = "no machine has that name";
            state_ = State::Connecting;
        }
        if (state_ == State::Connecting) {
            connect();
        }
        if (link_) {
            converse(events);
        }
        if (state_ != State::Joined && now() - began_ > kJoinSeconds) {
            throw Error(concat("the host did not answer within ", kJoinSeconds, " seconds"));
        }
    } catch (const Error& error) {
        events.push_back(
            {state_ == State::Joined ? Event::Kind::Disconnected : Event::Kind::Failed, kHostId, error.what()});
        close({});
    }
}

void Client::connect() {
    for (; !addresses_.empty(); addresses_.erase(addresses_.begin())) {
        if (!connecting_) {
            connecting_ = connect_to(addresses_.front(), SOCK_STREAM);
        }
        int cause = errno;
        if (connecting_) {
            if (pollfd wanted{connecting_.get(), POLLOUT}; ::poll(&wanted, 1, 0) <= 0) {
                return;
            }
            socklen_t size = sizeof cause;
            ::getsockopt(connecting_.get(), SOL_SOCKET, SO_ERROR, &cause, &size);
        }
        if (cause == 0) {
            link_ = std::make_unique<Link>(std::move(connecting_), new_tls_context(TLS_client_method()).get(), false);
            const std::string name = concat(kRoomPrefix, options_.room);
            const std::string list = static_cast<char>(name.size()) + name;
            SSL_set_alpn_protos(link_->ssl(), reinterpret_cast<const unsigned char*>(list.data()), list.size());
            state_ = State::Securing;
            return;
        }
        problem_ = std::strerror(cause);
        connecting_ = {};
    }
    throw Error(concat("cannot reach ", printable(options_.address), ":", options_.port, ": ", problem_));
}

void Client::converse(Events& events) {
    link_->receive(kMostUnsentBytes);
    if (state_ == State::Securing && link_->secured()) {
        introduce();
    }
    while (std::optional<Frame> frame = link_->next_frame()) {
        const bool joined = state_ == State::Joined;
        if (frame->kind == Frame::Kind::Bye) {
            throw Error(readable_reason(frame->bytes));
        }
        if (!joined && frame->kind == Frame::Kind::Welcome) {
            enter(frame->bytes, events);
        } else if (joined && frame->kind == Frame::Kind::Message && is_value(frame->bytes)) {
            events.push_back({Event::Kind::Message, kHostId, std::move(frame->bytes)});
        } else if (joined && frame->kind == Frame::Kind::Poses) {
            events.push_back({Event::Kind::Poses, kHostId, std::move(frame->bytes)});
        } else if (frame->kind != Frame::Kind::Ping) {
            throw Error("the host sent an ill-formed message");
        }
    }
    for (int i = 0; link_->datagrams() != nullptr && i < kMostDatagrams; ++i) {
        const std::optional<Datagram> datagram = receive_datagram(datagrams_);
        if (!datagram) {
            break;
        }
        if (std::optional<std::string> poses = link_->datagrams()->receive(datagram->bytes, datagram->from)) {
            events.push_back({Event::Kind::Poses, kHostId, std::move(*poses)});
        }
    }
    state_ == State::Joined ? link_->tick() : link_->flush();
    if (!link_->problem().empty()) {
        throw Error(link_->problem());
    }
}

void Client::introduce() {
    pin_ = check_certificate(link_->ssl(), options_);
    std::string hello;
    write_token(hello, {.tag = Tag::Integer, .integer = kProtocol});
    write_token(hello, {.tag = Tag::Bytes, .text = options_.game.id});
    write_token(hello, {.tag = Tag::Bytes, .text = options_.game.version});
    link_->send(Frame::Kind::Hello, hello);
    state_ = State::Greeting;
}

void Client::enter(std::string_view welcome, Events& events) {
    const PeerId id = welcome.size() == sizeof(PeerId) + kTokenBytes ? take<PeerId>(welcome) : kHostId;
    if (id <= kHostId) {
        throw Error("the host sent an ill-formed welcome");
    }
    datagrams_ = connect_to(addresses_.front(), SOCK_DGRAM);
    if (datagrams_) {
        link_->open_datagrams(datagrams_.get(), std::string(welcome));
    }
    state_ = State::Joined;
    events.push_back({Event::Kind::Connected, id, pin_});
}

void Client::send(PeerId to, std::string_view message) {
    if (state_ == State::Joined && to == kHostId) {
        link_->send(Frame::Kind::Message, message);
    }
}

void Client::send_poses(PeerId to, std::string_view poses) {
    if (state_ == State::Joined && to == kHostId) {
        link_->send_poses(poses);
    }
}

void Client::flush() {
    if (link_) {
        link_->flush();
    }
}

bool Client::direct(PeerId to) const { return to == kHostId && link_ && link_->direct(); }

void Client::close(std::string_view reason) {
    if (state_ == State::Greeting || state_ == State::Joined) {
        link_->say_bye(reason);
    }
    link_.reset();
    connecting_ = {};
    datagrams_ = {};
    state_ = State::Ended;
}

} // namespace carmine::net
