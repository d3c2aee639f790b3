#include "apps/link/channel.h"

#include <nlohmann/json.hpp>

#include <array>

namespace carmine {

void Channel::send(const Json& message) {
    outgoing_ += message.dump(-1, ' ', false, Json::error_handler_t::replace);
    outgoing_ += '\n';
    flush();
}

bool Channel::flush() {
    while (sent_ < outgoing_.size()) {
        const auto [count, closed] = socket_.send(std::string_view(outgoing_).substr(sent_));
        if (closed) break; // Nobody is left to read it. receive() finds that out after the last message.
        if (count == 0) return false;
        sent_ += count;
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
    const auto [count, closed] = socket_.receive(buffer);
    incoming_.append(buffer.data(), count);
    open_ = !closed && incoming_.size() <= kLongestLine;
    return count > 0;
}

void Channel::wait(int milliseconds) const {
    outgoing_.empty() ? socket_.wait_readable(milliseconds) : socket_.wait_writable(milliseconds);
}

} // namespace carmine
