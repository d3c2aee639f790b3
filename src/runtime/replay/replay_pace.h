#pragma once

#include <algorithm>
#include <chrono>
#include <thread>

#include "core/clock.h"

namespace carmine {

/// Shows a replay as fast as it was played, whatever the rates of the two screens.
class ReplayPace {
public:
    /// Waits until a frame of this length is due, and says whether there is time to show it.
    bool wait(double seconds) {
        due_ += Seconds(std::min(seconds, Clock::kMostStepsPerFrame * Clock::kFixedDelta));
        std::this_thread::sleep_until(due_);
        const Moment now = std::chrono::steady_clock::now();
        // After a stall it goes on from here, rather than rushing through what was missed.
        due_ = std::max(due_, now - kLongestGap);
        if (now - due_ > kLate && now - shown_ < kLongestGap) {
            return false;
        }
        shown_ = now;
        return true;
    }

private:
    using Seconds = std::chrono::duration<double>;
    using Moment = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

    static constexpr Seconds kLate{0.03};
    static constexpr Seconds kLongestGap{0.25};

    Moment due_ = std::chrono::steady_clock::now();
    Moment shown_;
};

} // namespace carmine
