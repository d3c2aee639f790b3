#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace carmine {

/// Adds up where the time and the Ruby objects of each frame go. Times are in seconds.
class Profiler {
public:
    /// A phase includes the scripts that run in it. A script or system leaves out those that it causes to run.
    enum class Group : std::uint8_t { Phase, Script, System };

    struct Cost {
        double time = 0;
        double allocations = 0;
        double calls = 0;
    };

    struct Row {
        Group group;
        std::string label;
        Cost total;
        /// For a frame, averaged over the last half second or so.
        Cost recent;
        Cost this_frame;
        double worst_time = 0;
        /// Whether a hot hook is native, or why it is not.
        std::string note;
    };

    struct Frame {
        std::int64_t number = 0;
        double time = 0;
        /// The row that best explains it, and how much that took.
        std::string culprit;
        double culprit_time = 0;
    };

    struct Pauses {
        std::int64_t collections = 0;
        double total = 0;
        /// The most in one frame, which no single pause can exceed.
        double longest = 0;
    };

    static constexpr std::size_t kWorstFrames = 5;
    static constexpr std::size_t kHistory = 180;

    /// `allocations` gives how many objects Ruby has made so far, and `now` the time.
    Profiler(std::function<std::uint64_t()> allocations, std::function<double()> now);

    /// The same label always gives the same row.
    int row(Group group, std::string_view label);
    /// Gives the depth to leave() to.
    int enter(int row, int calls = 1);
    /// Sets the note of the innermost row that is open, if one is.
    void annotate(std::string_view note) {
        if (!open_.empty()) rows_[open_.back().row].note = note;
    }
    /// Also closes whatever an exception left open above it.
    void leave(int depth);

    /// What was spent outside any frame, as in loading the first level, is left out.
    void begin_frame();
    void end_frame(std::int64_t number);

    /// All of one frame's work on garbage collections of one kind, and how many of them it began.
    void note_collecting(bool major, double time, int collections);

    const std::vector<Row>& rows() const { return rows_; }
    std::int64_t frames() const { return frames_; }
    double total_time() const { return total_time_; }
    /// The slowest first.
    const std::vector<Frame>& worst_frames() const { return worst_frames_; }
    /// The time of a recent frame: 0 is the latest.
    double frame_time(std::size_t ago) const { return history_[(frames_ + kHistory - 1 - ago) % kHistory]; }
    const Pauses& pauses(bool major) const { return major ? major_ : minor_; }

private:
    struct Open {
        int row;
        Cost started;
        Cost nested;
    };

    Cost reading() const { return {now_(), static_cast<double>(allocations_())}; }
    void note_if_among_worst(std::int64_t number, double time);

    std::function<std::uint64_t()> allocations_;
    std::function<double()> now_;
    std::vector<Row> rows_;
    std::map<std::string, int, std::less<>> by_label_;
    std::vector<Open> open_;
    std::vector<Frame> worst_frames_;
    std::array<double, kHistory> history_{};
    std::int64_t frames_ = 0;
    double frame_start_ = 0;
    double total_time_ = 0;
    Pauses minor_;
    Pauses major_;
};

/// Times a phase of the engine for as long as it lives. With no profiler it does nothing.
class ProfiledPhase {
public:
    ProfiledPhase(Profiler* profiler, std::string_view label)
        : profiler_(profiler),
          depth_(profiler != nullptr ? profiler->enter(profiler->row(Profiler::Group::Phase, label)) : 0) {}
    ProfiledPhase(const ProfiledPhase&) = delete;
    ProfiledPhase& operator=(const ProfiledPhase&) = delete;
    ~ProfiledPhase() {
        if (profiler_ != nullptr) {
            profiler_->leave(depth_);
        }
    }

private:
    Profiler* profiler_;
    int depth_;
};

} // namespace carmine
