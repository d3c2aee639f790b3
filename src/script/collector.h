#pragma once

#include <cstddef>
#include <cstdint>

namespace carmine {

class Profiler;

/// Ruby's garbage collector, as a frame loop needs it. Make it after Ruby has started.
class Collector {
public:
    /// How many objects Ruby has made so far.
    static std::uint64_t allocations();

    /// Collects a level's leftovers and ages what it has made, so that its first seconds of play are spared that.
    void after_loading();
    /// Collects the young objects once enough have been made. Left to itself Ruby waits until its heap is full, so
    /// the more objects a level holds, the longer it would then pause.
    void after_frame();

    /// Tells a profiler how long each frame spends collecting, or with null stops.
    void report_to(Profiler* profiler);

private:
    void collect(bool major);
    void note_work();

    Profiler* profiler_ = nullptr;
    std::int64_t noted_nanoseconds_ = 0;
    std::size_t noted_collections_ = 0;
    std::size_t noted_major_collections_ = 0;
    std::uint64_t allocations_at_collection_ = 0;
};

} // namespace carmine
