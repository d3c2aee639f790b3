#include "apps/server/agones.h"

#include <cmath>
#include <cstdlib>

#include "apps/server/events.h"
#include "apps/server/log.h"
#include "core/error.h"
#include "core/text.h"

namespace carmine {

namespace {

/// Agones expects one every five seconds, unless the Fleet says otherwise.
constexpr double kHealthSeconds = 1;
constexpr double kRetrySeconds = 0.5;
constexpr double kShutdownSeconds = 2;

int sdk_port() {
    const char* text = std::getenv("AGONES_SDK_HTTP_PORT");
    const double port = parse_number(text != nullptr ? text : "").value_or(0);
    if (port < 1 || port > 65535 || port != std::floor(port)) {
        throw Error("--agones needs the SDK server's port in AGONES_SDK_HTTP_PORT, which Agones sets in each pod");
    }
    return static_cast<int>(port);
}

} // namespace

Agones::Agones(int room_capacity) : port_(sdk_port()), room_capacity_(room_capacity) {}

void Agones::watch(Events& events, int rooms, bool draining) {
    // Agones deletes Ready servers when a Fleet shrinks or is updated, but never Allocated ones.
    const bool busy = rooms > 0 && state_.accepted;
    if (!draining) {
        tell(state_, {.path = busy ? "/allocate" : "/ready"}, events);
    }
    // With no capacity to spare, a server that drains is given no more rooms.
    const int capacity = draining ? rooms : room_capacity_;
    tell(counter_,
         {"PATCH", "/v1beta1/counters/rooms", concat(R"({"count":")", rooms, R"(","capacity":")", capacity, R"("})")},
         events);
    if (const double now = steady_seconds(); now >= next_health_) {
        health_.accepted.reset();
        next_health_ = now + kHealthSeconds;
    }
    tell(health_, {.path = "/health"}, events);
}

void Agones::shut_down() {
    Topic shutdown;
    Events events;
    for (const double deadline = steady_seconds() + kShutdownSeconds; steady_seconds() < deadline;) {
        tell(shutdown, {.path = "/shutdown"}, events);
        if (shutdown.accepted) {
            return;
        }
        events.dispatch(kRetrySeconds);
    }
}

void Agones::tell(Topic& topic, const Request& request, Events& events) const {
    if (topic.call && (topic.call->over() || !topic.call->first_line().empty())) {
        conclude(topic);
    }
    if (!topic.call && (topic.accepted != request || topic.failing) && steady_seconds() >= topic.next_try) {
        topic.sent = request;
        topic.call.emplace(port_, request.method, request.path, request.json);
    }
    if (topic.call) {
        topic.call->watch(events);
    }
}

void Agones::conclude(Topic& topic) const {
    const std::string_view answer = topic.call->first_line();
    const std::vector<std::string_view> words = split(answer, " ");
    const bool accepted = words.size() > 1 && words[1].starts_with('2');
    if (accepted) {
        topic.accepted = topic.sent;
    } else {
        topic.next_try = steady_seconds() + kRetrySeconds;
    }
    if (!accepted && !topic.failing) {
        log_line(stderr,
                 concat("warning: Agones at 127.0.0.1:", port_, " gave ", answer.empty() ? "no answer" : quote(answer),
                        " to ", topic.sent.method, " ", topic.sent.path, "; trying again"));
    }
    topic.failing = !accepted;
    topic.call.reset();
}

} // namespace carmine
