#pragma once

#include <optional>
#include <string>

#include "apps/server/http.h"

namespace carmine {

/// Keeps the Agones SDK server beside this one told of its state, health and rooms, over the SDK's REST interface.
class Agones {
public:
    /// Takes the port from AGONES_SDK_HTTP_PORT. Throws Error when that holds none.
    explicit Agones(int room_capacity);

    /// Goes on with whatever has not been told yet.
    void watch(Events& events, int rooms, bool draining);
    /// Asks for this server to be deleted, and waits a moment for the answer.
    void shut_down();

private:
    struct Request {
        std::string method = "POST";
        std::string path;
        std::string json = "{}";

        bool operator==(const Request&) const = default;
    };

    /// One thing that Agones is told. It is repeated until accepted, since the SDK server may start after this one.
    struct Topic {
        std::optional<Request> accepted;
        Request sent;
        std::optional<HttpConnection> call;
        double next_try = 0;
        bool failing = false;
    };

    void tell(Topic& topic, const Request& request, Events& events) const;
    void conclude(Topic& topic) const;

    int port_;
    int room_capacity_;
    Topic state_;
    Topic counter_;
    Topic health_;
    double next_health_ = 0;
};

} // namespace carmine
