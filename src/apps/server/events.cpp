#include "apps/server/events.h"

#include <chrono>
#include <cmath>

namespace carmine {

double steady_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Events::add(int descriptor, short events, Handler handler) {
    descriptors_.push_back({.fd = descriptor, .events = events});
    handlers_.push_back(std::move(handler));
}

void Events::dispatch(double most_seconds) {
    const int milliseconds = most_seconds > 0 ? static_cast<int>(std::ceil(most_seconds * 1000)) : 0;
    if (::poll(descriptors_.data(), descriptors_.size(), milliseconds) > 0) {
        for (std::size_t i = 0; i < descriptors_.size(); ++i) {
            if (descriptors_[i].revents != 0) {
                handlers_[i]();
            }
        }
    }
    descriptors_.clear();
    handlers_.clear();
}

} // namespace carmine
