#include "apps/cli/editor_link.h"

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <poll.h>

#include <csignal>
#include <thread>

#include "apps/link/messages.h"
#include "runtime/idle.h"
#include "runtime/termination.h"

namespace carmine {

namespace {

/// On a thread of its own, since the main one may be stuck in a script.
void die_with_editor(int descriptor) {
    sigset_t all;
    sigset_t before;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    std::thread([watched = ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0)] {
        pollfd request{.fd = watched, .events = POLLRDHUP};
        while (::poll(&request, 1, -1) <= 0) {
        }
        ::kill(::getpgrp() == ::getpid() ? 0 : ::getpid(), SIGKILL);
    }).detach();
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

} // namespace

EditorLink::EditorLink() : diagnostics_([this](const Diagnostic& problem) { send(problem_message(problem)); }) {
    die_with_editor(channel_.descriptor());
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
    pollfd request{.fd = channel_.descriptor(), .events = POLLIN};
    idle(engine, [&] { ::poll(&request, 1, kMilliseconds); });
    return channel_.receive();
}

Json EditorLink::await() {
    while (!termination::requested()) {
        if (std::optional<Json> message = receive(-1)) return *std::move(message);
    }
    throw Error("the process was told to end");
}

} // namespace carmine
