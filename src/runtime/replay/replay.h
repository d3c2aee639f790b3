#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/replay/recording.h"

namespace carmine {

class Diagnostics;
class Engine;
struct EngineOptions;
struct GameConfig;
struct PlayOptions;

/// Feeds a recording to a game, and finds where the game departs from it.
class Replay {
public:
    struct Difference {
        /// Counted from 1.
        std::int64_t frame = 0;
        std::string message;
    };

    /// Throws Error when the file is unreadable. Warns when it is another game's.
    Replay(const std::string& path, const GameConfig& config, Diagnostics& diagnostics);

    const std::string& path() const { return reader_.path(); }
    const recording::Header& header() const { return reader_.header(); }
    /// Makes a run begin as the recorded one did. It must outlive the use of `play`.
    void prepare(PlayOptions& play, EngineOptions& engine);

    /// Moves on to the next frame and gives it, or null when the recording or the game is over.
    const recording::Frame* begin_frame(Engine& engine);
    /// When the frame is drawn: compares, and has the game quit if it did here.
    void check_frame(Engine& engine);
    /// The first one so far.
    const std::optional<Difference>& difference() const { return difference_; }

private:
    void differ(const std::string& how);

    recording::Reader reader_;
    std::string present_version_;
    const recording::Frame* frame_ = nullptr;
    std::int64_t frames_begun_ = 0;
    std::optional<Difference> difference_;
};

} // namespace carmine
