#pragma once

#include <algorithm>
#include <chrono>

namespace carmine {

/// Spaces frames when the display does not: with a driver that ignores vsync, or a window that nobody sees.
class FramePacer {
public:
    using Time = std::chrono::nanoseconds;

    /// How long to wait after a frame that ended at `now`. A rate of zero is unknown.
    Time wait_after_frame(Time now, double frames_a_second) {
        const double seconds = kHaste / (frames_a_second > 0 ? frames_a_second : kUsualRate);
        // A late frame is not made up for, which would be a burst of short ones.
        due_ = std::max(due_ + std::chrono::duration_cast<Time>(std::chrono::duration<double>(seconds)), now);
        return due_ - now;
    }

private:
    static constexpr double kUsualRate = 60;
    /// A little faster than the display, so that where vsync works it alone sets the pace.
    static constexpr double kHaste = 0.99;

    Time due_{0};
};

} // namespace carmine
