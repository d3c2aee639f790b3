#pragma once

#include <memory>
#include <string>

#include "core/profiler.h"

namespace carmine {

class Binder;
class Canvas;
class Collector;
class RubyVm;

/// Runs the profiler while anyone wants it: for a report at the end, or for the panel that F3 shows.
class Profiling {
public:
    Profiling(RubyVm& ruby, Collector& collector, bool always);
    ~Profiling();
    Profiling(const Profiling&) = delete;
    Profiling& operator=(const Profiling&) = delete;

    /// Null while it is off.
    Profiler* profiler() const { return profiler_.get(); }
    /// Call between frames.
    void toggle_panel();
    void draw_panel(Canvas& canvas) const;

private:
    void follow_demand();

    RubyVm& ruby_;
    Collector& collector_;
    bool always_;
    bool panel_shown_ = false;
    std::unique_ptr<Profiler> profiler_;
};

/// Its functions need a Profiling.
void bind_profiling(Binder& native);
/// The tables that `--profile` prints.
std::string profile_report(const Profiler& profiler);
/// The costliest rows of late, and a graph of frame times.
void draw_profile(const Profiler& profiler, Canvas& canvas);

} // namespace carmine
