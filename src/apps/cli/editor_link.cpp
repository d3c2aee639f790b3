#include "apps/cli/editor_link.h"

#include <nlohmann/json.hpp>

#include "apps/link/messages.h"
#include "os/process.h"
#include "os/termination.h"
#include "runtime/idle.h"

namespace carmine {

EditorLink::EditorLink()
    : channel_(os::take_parent_socket()),
      diagnostics_([this](const Diagnostic& problem) { send(problem_message(problem)); }) {
    if (!channel_.socket()) throw Error("only the editor starts this command: run `carmine edit GAME`");
    os::die_on_hangup(channel_.socket());
}

void EditorLink::send(const Json& message) {
    channel_.send(message);
    while (!channel_.flush()) {
        channel_.wait(-1);
    }
}

std::optional<Json> EditorLink::receive(int milliseconds) {
    if (std::optional<Json> message = channel_.receive(); message || milliseconds == 0) return message;
    channel_.wait(milliseconds);
    return channel_.receive();
}

std::optional<Json> EditorLink::receive_while_idle(Engine& engine) {
    constexpr int kMilliseconds = 100;
    if (std::optional<Json> message = channel_.receive()) return message;
    // Not through the channel, on which a thread may be reporting a problem.
    idle(engine, [&] { channel_.socket().wait_readable(kMilliseconds); });
    return channel_.receive();
}

Json EditorLink::await() {
    while (!os::termination_requested()) {
        if (std::optional<Json> message = receive(-1)) return *std::move(message);
    }
    throw Error("the process was told to end");
}

} // namespace carmine
