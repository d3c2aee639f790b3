#include "runtime/play.h"

#include <chrono>
#include <utility>

#include "assets/image_codec.h"
#include "core/diagnostics.h"
#include "core/files.h"
#include "core/text.h"
#include "runtime/engine.h"
#include "runtime/platform.h"
#include "runtime/survive.h"
#include "runtime/termination.h"

namespace carmine {

namespace {

class Stopwatch {
public:
    /// The seconds since the last call.
    double lap() {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

} // namespace

void play(Engine& engine, Platform& platform, const PlayOptions& options) {
    survive(engine, [&] { engine.load_level(options.level); });

    std::int64_t frames_left = options.frames.value_or(-1);
    std::optional<Image> last_picture;
    const std::function<void()> draw = [&] {
        if (frames_left == 0 || termination::requested()) {
            engine.request_quit();
        }
        if (engine.quitting() && options.screenshot) {
            last_picture = engine.capture();
        }
        if (!options.headless) {
            engine.present();
        }
    };

    InputSnapshot snapshot;
    Stopwatch stopwatch;
    while (frames_left != 0 && !engine.quitting()) {
        --frames_left;
        platform.poll(snapshot);
        const bool held = options.hold && options.hold(snapshot);
        if (snapshot.quit) {
            engine.request_quit();
        }
        const double seconds = stopwatch.lap();
        survive(engine, [&] { engine.frame(snapshot, options.headless || held ? Clock::kFixedDelta : seconds, draw); });
    }
    if (options.screenshot && !last_picture) {
        last_picture = engine.capture();
    }
    survive(engine, [&] { engine.end_level(); });
    if (options.screenshot) {
        write_atomically(*options.screenshot, encode_png(*last_picture));
    }
}

} // namespace carmine
