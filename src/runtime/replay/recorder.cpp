#include "runtime/replay/recorder.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <random>
#include <system_error>
#include <tuple>

#include "core/diagnostics.h"
#include "core/files.h"
#include "core/game_config.h"
#include "core/text.h"
#include "runtime/engine.h"
#include "runtime/play.h"
#include "runtime/replay/recording.h"

namespace carmine {

namespace {

constexpr std::size_t kLargestSave = 256 * kMegabyte;

std::string system_reason() { return std::generic_category().message(errno); }

/// Read here rather than through Save, which would set a damaged file aside for a game that never asks for it.
std::string save_at_start(const EngineOptions& engine) {
    if (!engine.save_folder) {
        return engine.save_text;
    }
    const std::string path = concat(*engine.save_folder, "/save.json");
    return ::access(path.c_str(), F_OK) == 0 ? read_file(path, path, kLargestSave) : "";
}

} // namespace

Recorder::Recorder(const std::string& path, const GameConfig& config, Extent window, PlayOptions& play,
                   EngineOptions& engine, Diagnostics& diagnostics)
    : path_(path), diagnostics_(diagnostics) {
    if (!engine.seed) {
        engine.seed = std::random_device{}();
    }
    const std::string header = recording::header_text({.game = config.id,
                                                       .version = config.version,
                                                       .level = play.level,
                                                       .seed = *engine.seed,
                                                       .arguments = engine.arguments,
                                                       .window = window,
                                                       .interpolate = engine.interpolate,
                                                       .save = save_at_start(engine)});
    // A limit on the size of files then fails a write as a full disk does, instead of ending the game.
    std::signal(SIGXFSZ, SIG_IGN);
    // Without O_NONBLOCK, a named pipe could hold the game up for ever.
    file_.emplace(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0666));
    if (!*file_ || !write(header)) {
        throw Error({path}, concat("cannot write this file: ", system_reason()));
    }
    size_before_frame_ = size_;
    play.recorder = this;
    engine.on_unrepeatable = [this](std::string_view reason) { abandon(reason); };
}

void Recorder::begin_frame(const InputSnapshot& input, double seconds) {
    if (file_) {
        ++frames_begun_;
        size_before_frame_ = size_;
        append(recording::input_text(input, previous_, seconds));
        previous_ = input;
    }
}

void Recorder::check_frame(std::int64_t checksum, bool last) {
    if (file_) {
        append(recording::outcome_text(checksum, last));
    }
}

void Recorder::abandon(std::string_view reason) {
    if (!file_) {
        return;
    }
    // Where this fails the frame stays, which is no worse than after a crash.
    std::ignore = ::ftruncate(file_->get(), static_cast<off_t>(size_before_frame_));
    file_.reset();
    const std::int64_t kept = std::max<std::int64_t>(frames_begun_ - 1, 0);
    diagnostics_.warning({path_},
                         concat("the recording ends after ", kept, kept == 1 ? " frame" : " frames", ": ", reason));
}

void Recorder::append(std::string_view text) {
    if (!write(text)) {
        abandon(concat("it cannot be written: ", system_reason()));
    }
}

bool Recorder::write(std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(file_->get(), text.data(), text.size()));
        if (written < 0) {
            return false;
        }
        size_ += static_cast<std::size_t>(written);
        text.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace carmine
