#include "apps/link/channel.h"

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>

#include "core/error.h"

namespace carmine {

Channel::Channel(int descriptor) : socket_(descriptor) {
    struct stat status{};
    if (::fstat(descriptor, &status) != 0 || !S_ISSOCK(status.st_mode)) {
        throw Error("only the editor starts this command: run `carmine edit GAME`");
    }
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

void Channel::send(const Json& message) {
    outgoing_ += message.dump(-1, ' ', false, Json::error_handler_t::replace);
    outgoing_ += '\n';
    flush();
}

bool Channel::flush() {
    while (sent_ < outgoing_.size()) {
        const ssize_t count =
            ::send(descriptor(), outgoing_.data() + sent_, outgoing_.size() - sent_, MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count >= 0) {
            sent_ += count;
        } else if (errno == EAGAIN) {
            return false;
        } else if (errno != EINTR) {
            break; // Nobody is left to read it. receive() finds that out after the last message.
        }
    }
    outgoing_.clear();
    sent_ = 0;
    return true;
}

std::optional<Json> Channel::receive() {
    for (;;) {
        const std::size_t end = incoming_.find('\n', searched_);
        if (end == std::string::npos) {
            searched_ = incoming_.size();
            if (!read_more()) return std::nullopt;
            continue;
        }
        Json message = Json::parse(std::string_view(incoming_).substr(taken_, end - taken_), nullptr, false);
        taken_ = searched_ = end + 1;
        if (message.is_object() && message["is"].is_string()) return message;
    }
}

bool Channel::read_more() {
    incoming_.erase(0, taken_);
    searched_ -= taken_;
    taken_ = 0;
    if (!open_) return false;

    std::array<char, 65536> buffer;
    const ssize_t count = ::recv(descriptor(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count > 0) incoming_.append(buffer.data(), count);
    open_ = count > 0 ? incoming_.size() <= kLongestLine : count < 0 && (errno == EAGAIN || errno == EINTR);
    return count > 0;
}

void Channel::wait(int milliseconds) const {
    pollfd request{.fd = descriptor(), .events = static_cast<short>(outgoing_.empty() ? POLLIN : POLLOUT)};
    ::poll(&request, 1, milliseconds);
}

} // namespace carmine
