#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "apps/server/log.h"
#include "apps/server/vitals.h"
#include "net/socket.h"

namespace carmine {

struct RoomLimits {
    std::uint64_t memory_bytes;
    double hang_seconds;
};

enum class RoomEnd : std::uint8_t { Closed, Failed, Crashed, Hung, OutOfMemory };

/// The supervisor's side of one room: it starts the process, holds it to its limits and learns how it ended.
class RoomProcess {
public:
    /// Runs in the new process, and gives its exit status.
    using Main = std::function<int(net::Socket channel, Vitals& vitals)>;

    /// Of the supervisor's descriptors the room keeps only `shared`. Throws Error when no process can be started.
    RoomProcess(std::string name, RoomLimits limits, int shared, const Main& main);
    ~RoomProcess();
    RoomProcess(const RoomProcess&) = delete;
    RoomProcess& operator=(const RoomProcess&) = delete;

    const std::string& name() const { return name_; }
    const Vitals& vitals() const { return *vitals_; }
    /// What this room alone holds, without the libraries that all share.
    std::uint64_t memory_bytes() const { return memory_bytes_; }

    bool open() const { return !closing_for_ && !verdict_ && !vitals_->ending; }
    /// Nobody is in it or on the way to it.
    bool empty() const { return vitals_->empty_at == vitals_->passed; }

    /// False when the room is too far behind.
    bool pass(const net::Socket& connection);
    void pass(const net::Datagram& datagram) const;
    /// The connections that it never took, once it has ended.
    std::vector<net::Socket> stranded() const;

    void watch(Events& events, double now);
    /// Has the game quit, and kills it if that takes too long.
    void close(std::string reason);
    /// Applies the limits, `elapsed` seconds after the last time. Once the process is gone, logs and tells how.
    std::optional<RoomEnd> check(double elapsed);
    /// Why it ended, as its players may be told.
    const std::string& epitaph() const { return verdict_->reason; }

private:
    struct Verdict {
        RoomEnd end;
        std::string reason;
    };

    void apply_limits(double elapsed);
    void measure_memory();
    void kill(RoomEnd end, std::string reason);
    Verdict verdict_on(int status) const;
    int reap();

    std::string name_;
    RoomLimits limits_;
    Vitals::Shared vitals_ = Vitals::share();
    pid_t pid_ = -1;
    net::Socket channel_;
    net::Socket far_end_;
    std::optional<os::Descriptor> memory_file_;
    std::optional<RoomOutput> out_;
    std::optional<RoomOutput> err_;

    std::uint64_t memory_bytes_ = 0;
    std::uint64_t pulse_ = 0;
    double silent_seconds_ = 0;
    double closing_seconds_ = 0;
    std::optional<std::string> closing_for_;
    std::optional<Verdict> verdict_;
};

} // namespace carmine
