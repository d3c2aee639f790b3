#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>

namespace carmine {

/// What a room and the supervisor tell each other. It lies in memory that the two share, so that costs no system call.
struct Vitals {
    using Counter = std::atomic<std::uint64_t>;

    /// The upper bounds of the buckets of frame times, in seconds.
    static constexpr std::array kBounds{0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.064, 0.25, 1.0};

    /// Changes once the first level is loaded, and with every frame after that.
    Counter pulse;
    /// The connections that the supervisor has passed on, and that number when the room last found itself empty.
    Counter passed;
    Counter empty_at;
    Counter players;
    Counter errors;
    Counter steps;
    /// How many frames fell in each bucket, the last of which has no bound.
    std::array<Counter, kBounds.size() + 1> frames;
    Counter frame_nanoseconds;
    /// The game has quit.
    std::atomic<bool> ending;
    /// The supervisor wants it to.
    std::atomic<bool> dismissed;

    void count_frame(double seconds);

    struct Unmap {
        void operator()(Vitals* vitals) const;
    };
    using Shared = std::unique_ptr<Vitals, Unmap>;
    /// Throws Error when there is no memory.
    static Shared share();
};

} // namespace carmine
