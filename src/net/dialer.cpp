#include "net/dialer.h"

#include <poll.h>

#include <cerrno>
#include <cstring>

namespace carmine::net {

namespace {

constexpr double kHeadStartSeconds = 0.25;

/// 0 once it is connected, EINPROGRESS until then, or else why it failed.
int outcome_of(const Socket& socket) {
    if (pollfd wanted{socket.get(), POLLOUT}; ::poll(&wanted, 1, 0) <= 0) {
        return EINPROGRESS;
    }
    int cause = 0;
    socklen_t size = sizeof cause;
    ::getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &cause, &size);
    return cause;
}

} // namespace

Dialer::Dialer(std::vector<Address> addresses) : untried_(std::move(addresses)) {}

std::optional<Dialer::Attempt> Dialer::poll() {
    while (!untried_.empty() && (attempts_.empty() || now() - tried_ > kHeadStartSeconds)) {
        try_next();
    }
    for (auto attempt = attempts_.begin(); attempt != attempts_.end();) {
        const int cause = outcome_of(attempt->socket);
        if (cause == 0) {
            return std::move(*attempt);
        }
        if (cause == EINPROGRESS) {
            ++attempt;
        } else {
            problem_ = std::strerror(cause);
            attempt = attempts_.erase(attempt);
        }
    }
    return std::nullopt;
}

void Dialer::try_next() {
    const Address address = untried_.front();
    untried_.erase(untried_.begin());
    if (Socket socket = connect_to(address, SOCK_STREAM)) {
        attempts_.push_back({address, std::move(socket)});
        tried_ = now();
    } else {
        problem_ = std::strerror(errno);
    }
}

} // namespace carmine::net
