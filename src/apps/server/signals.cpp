#include "apps/server/signals.h"

#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>

namespace carmine {

namespace {

int catch_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    sigset_t signals;
    ::sigemptyset(&signals);
    for (const int signal : {SIGTERM, SIGINT, SIGCHLD}) {
        ::sigaddset(&signals, signal);
    }
    struct sigaction hangup{};
    ::sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler != SIG_IGN) { // as it is under nohup
        ::sigaddset(&signals, SIGHUP);
    }
    ::sigprocmask(SIG_BLOCK, &signals, nullptr);
    return ::signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

} // namespace

Signals::Signals() : descriptor_(catch_signals()) {}

std::optional<int> Signals::next() const {
    signalfd_siginfo info{};
    if (::read(descriptor(), &info, sizeof info) <= 0) {
        return std::nullopt;
    }
    return static_cast<int>(info.ssi_signo);
}

} // namespace carmine
