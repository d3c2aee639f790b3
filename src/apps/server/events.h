#pragma once

#include <poll.h>

#include <functional>
#include <vector>

namespace carmine {

/// Seconds on a clock that only goes forward.
double steady_seconds();

/// The descriptors that one turn of the server's loop waits for. A handler must not destroy what another one uses.
class Events {
public:
    using Handler = std::function<void()>;

    void on_readable(int descriptor, Handler handler) { add(descriptor, POLLIN, std::move(handler)); }
    void on_writable(int descriptor, Handler handler) { add(descriptor, POLLOUT, std::move(handler)); }

    /// Waits until some are ready or the time is up, calls their handlers, and forgets them all.
    void dispatch(double most_seconds);

private:
    void add(int descriptor, short events, Handler handler);

    std::vector<pollfd> descriptors_;
    std::vector<Handler> handlers_;
};

} // namespace carmine
