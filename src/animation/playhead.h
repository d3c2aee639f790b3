#pragma once

#include <algorithm>
#include <cmath>
#include <string>

namespace carmine {

/// Where an animator is in a clip.
struct Playhead {
    std::string clip;
    double duration = 0;
    double time = 0;
    double speed = 1;
    bool loop = true;
    bool running = false;

    void seek(double seconds) {
        if (loop && duration > 0) {
            time = std::fmod(seconds, duration);
            time += time < 0 ? duration : 0;
        } else {
            time = std::clamp(seconds, 0.0, duration);
        }
    }

    void advance(double dt) {
        // A file's times are floats, so a sum of steps may fall just short of the end that it stands for.
        constexpr double kSlack = 1e-6;
        if (!running) {
            return;
        }
        seek(time + (speed * dt));
        if (!loop && speed != 0 && (speed < 0 ? time : duration - time) < kSlack) {
            time = speed < 0 ? 0 : duration;
            running = false;
        }
    }
};

} // namespace carmine
