#include "os/termination.h"

#include <array>
#include <csignal>
#include <ctime>

namespace carmine::os {

namespace {

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};
/// Ruby would turn these into exceptions, and some behaviour would take the blame.
constexpr std::array kFatalSignals{SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2};
constexpr long kMomentNanoseconds = 250'000'000;

volatile std::sig_atomic_t received = 0;
/// Each sends its signal a second time, when it has no handler any more.
std::array<timer_t, kSignals.size()> repeaters{};

void on_signal(int signal) {
    received = signal;
    const itimerspec once{.it_value = {.tv_nsec = kMomentNanoseconds}};
    for (std::size_t i = 0; i < kSignals.size(); ++i) {
        if (kSignals[i] == signal) {
            ::timer_settime(repeaters[i], 0, &once, nullptr);
        }
    }
}

} // namespace

void listen_for_termination() {
    for (const int signal : kFatalSignals) {
        std::signal(signal, SIG_DFL);
    }
    for (std::size_t i = 0; i < kSignals.size(); ++i) {
        struct sigaction action{};
        ::sigaction(kSignals[i], nullptr, &action);
        if (kSignals[i] == SIGHUP && action.sa_handler == SIG_IGN) {
            continue; // started under nohup
        }
        sigevent event{};
        event.sigev_notify = SIGEV_SIGNAL;
        event.sigev_signo = kSignals[i];
        action = {};
        action.sa_handler = ::timer_create(CLOCK_MONOTONIC, &event, &repeaters[i]) == 0 ? on_signal : SIG_DFL;
        action.sa_flags = SA_RESETHAND | SA_RESTART;
        ::sigaction(kSignals[i], &action, nullptr);
    }
}

bool termination_requested() { return received != 0; }

void finish_termination() {
    if (termination_requested()) {
        std::signal(received, SIG_DFL);
        std::raise(received);
    }
}

} // namespace carmine::os
