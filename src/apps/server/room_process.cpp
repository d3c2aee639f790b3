#include "apps/server/room_process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <tuple>
#include <utility>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "net/routing.h"

namespace carmine {

namespace {

/// Loading a big level on a busy machine takes far longer than a frame may.
constexpr double kLoadingSeconds = 60;
constexpr double kClosingSeconds = 4;

/// Gives the writing end of a new pipe, which `output` reads.
int open_output(std::optional<RoomOutput>& output, std::FILE* stream, std::string_view room) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw Error(std::strerror(errno));
    }
    output.emplace(ends[0], stream, log_prefix(room));
    return ends[1];
}

/// A room must not keep the listener, or other rooms' connections, open.
void close_descriptors_but(int one, int other) {
    std::vector<int> open;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
        open.push_back(std::stoi(entry.path().filename()));
    }
    for (const int descriptor : open) {
        if (descriptor > STDERR_FILENO && descriptor != one && descriptor != other) {
            ::close(descriptor);
        }
    }
}

void become_room(pid_t supervisor, int out, int err) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (::getppid() != supervisor) {
        ::_exit(1);
    }
    // Ctrl-C then reaches the supervisor alone, and what a script starts can be killed with its room.
    ::setpgid(0, 0);
    ::prctl(PR_SET_NAME, "carmine-room");
    ::dup2(::open("/dev/null", O_RDONLY), STDIN_FILENO);
    ::dup2(out, STDOUT_FILENO);
    ::dup2(err, STDERR_FILENO);
    // If the machine runs out of memory between two checks, the kernel kills a room and not the supervisor.
    const os::Descriptor score(::open("/proc/self/oom_score_adj", O_WRONLY));
    std::ignore = ::write(score.get(), "1000", 4);
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

} // namespace

RoomProcess::RoomProcess(std::string name, RoomLimits limits, int shared, const Main& main)
    : name_(std::move(name)), limits_(limits) {
    std::tie(channel_, far_end_) = net::open_channel();
    const os::Descriptor out(open_output(out_, stdout, name_));
    const os::Descriptor err(open_output(err_, stderr, name_));

    // The supervisor has one thread and no Ruby, so a copy of it is a clean start, with the libraries already loaded.
    const pid_t supervisor = ::getpid();
    pid_ = ::fork();
    if (pid_ < 0) {
        throw Error(std::strerror(errno));
    }
    if (pid_ == 0) {
        // Nothing may unwind into the copy of the supervisor.
        [&]() noexcept {
            become_room(supervisor, out.get(), err.get());
            close_descriptors_but(far_end_.get(), shared);
            const int status = main(std::move(far_end_), *vitals_);
            std::fflush(nullptr);
            ::_exit(status);
        }();
    }
    memory_file_.emplace(::open(concat("/proc/", pid_, "/statm").c_str(), O_RDONLY | O_CLOEXEC));
    log_line(stdout, concat(log_prefix(name_), "opened as process ", pid_));
}

RoomProcess::~RoomProcess() {
    if (pid_ > 0) {
        reap();
    }
}

bool RoomProcess::pass(const net::Socket& connection) {
    const bool passed = net::pass_connection(channel_, connection);
    vitals_->passed += passed ? 1 : 0;
    return passed;
}

void RoomProcess::pass(const net::Datagram& datagram) const { net::pass_datagram(channel_, datagram); }

std::vector<net::Socket> RoomProcess::stranded() const {
    std::vector<net::Socket> connections;
    while (auto passed = net::receive_passed(far_end_)) {
        if (passed->connection) {
            connections.push_back(std::move(passed->connection));
        }
    }
    return connections;
}

void RoomProcess::watch(Events& events, double now) {
    out_->watch(events, now);
    err_->watch(events, now);
}

void RoomProcess::close(std::string reason) {
    if (open()) {
        closing_for_ = std::move(reason);
        vitals_->dismissed = true;
    }
}

std::optional<RoomEnd> RoomProcess::check(double elapsed) {
    siginfo_t ended{};
    if (::waitid(P_PID, pid_, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0) {
        apply_limits(elapsed);
        return std::nullopt;
    }
    const int status = reap();
    out_->finish();
    err_->finish();
    if (!verdict_) {
        verdict_ = verdict_on(status);
    }
    const bool well = verdict_->end == RoomEnd::Closed;
    log_line(well ? stdout : stderr, concat(log_prefix(name_), well ? "" : "error: ", verdict_->reason));
    return verdict_->end;
}

void RoomProcess::apply_limits(double elapsed) {
    const std::uint64_t pulse = vitals_->pulse;
    silent_seconds_ = std::exchange(pulse_, pulse) == pulse ? silent_seconds_ + elapsed : 0;
    closing_seconds_ += open() ? 0 : elapsed;
    measure_memory();
    const double patience = pulse == 0 ? std::max(kLoadingSeconds, limits_.hang_seconds) : limits_.hang_seconds;
    if (memory_bytes_ > limits_.memory_bytes) {
        kill(RoomEnd::OutOfMemory,
             concat("the room was killed for using over ", limits_.memory_bytes / kMegabyte, " MB of memory"));
    } else if (closing_seconds_ > kClosingSeconds) {
        kill(RoomEnd::Hung, "the room hung while closing, and was killed");
    } else if (open() && silent_seconds_ > patience) {
        kill(RoomEnd::Hung, concat("the room hung for ", patience, " s, and was killed"));
    }
}

void RoomProcess::measure_memory() {
    std::array<char, 128> text{};
    const ssize_t count = ::pread(memory_file_->get(), text.data(), text.size(), 0);
    const auto pages = split({text.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))}, " ");
    if (pages.size() > 2) {
        const double resident = parse_number(pages[1]).value_or(0);
        const double shared = parse_number(pages[2]).value_or(0);
        memory_bytes_ = static_cast<std::uint64_t>(std::max(resident - shared, 0.0)) * ::getpagesize();
    }
}

void RoomProcess::kill(RoomEnd end, std::string reason) {
    if (!verdict_) {
        verdict_ = {end, std::move(reason)};
        ::kill(pid_, SIGKILL);
    }
}

RoomProcess::Verdict RoomProcess::verdict_on(int status) const {
    if (WIFSIGNALED(status)) {
        return {RoomEnd::Crashed, concat("the room crashed (", ::strsignal(WTERMSIG(status)), ")")};
    }
    if (WEXITSTATUS(status) != 0) {
        return {RoomEnd::Failed, concat("the room failed with status ", WEXITSTATUS(status))};
    }
    return {RoomEnd::Closed, concat("the room closed: ", closing_for_.value_or("the game quit"))};
}

int RoomProcess::reap() {
    // Until it is waited for, its number cannot have passed to another process or group.
    ::kill(-pid_, SIGKILL);
    ::kill(pid_, SIGKILL);
    int status = 0;
    ::waitpid(std::exchange(pid_, -1), &status, 0);
    return status;
}

} // namespace carmine
