#include "net/dialer.h"

namespace carmine::net {

namespace {

constexpr double kHeadStartSeconds = 0.25;

} // namespace

Dialer::Dialer(std::vector<Address> addresses) : untried_(std::move(addresses)) {}

std::optional<Dialer::Attempt> Dialer::poll() {
    while (!untried_.empty() && (attempts_.empty() || now() - tried_ > kHeadStartSeconds)) {
        try_next();
    }
    for (auto attempt = attempts_.begin(); attempt != attempts_.end();) {
        const std::optional<std::error_code> result = attempt->socket.connect_result();
        if (!result) {
            ++attempt;
        } else if (*result) {
            problem_ = result->message();
            attempt = attempts_.erase(attempt);
        } else {
            return std::move(*attempt);
        }
    }
    return std::nullopt;
}

void Dialer::try_next() {
    const Address address = untried_.front();
    untried_.erase(untried_.begin());
    if (Socket socket = Socket::connect(address, Transport::Stream)) {
        attempts_.push_back({address, std::move(socket)});
        tried_ = now();
    } else {
        problem_ = os::last_error().message();
    }
}

} // namespace carmine::net
