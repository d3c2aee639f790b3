#include "core/profiler.h"

#include <algorithm>
#include <utility>

namespace carmine {

namespace {

/// The weight of the latest frame in Row::recent.
constexpr double kRecency = 1.0 / 30;

void add(Profiler::Cost& sum, const Profiler::Cost& cost, double weight = 1) {
    sum.time += cost.time * weight;
    sum.allocations += cost.allocations * weight;
    sum.calls += cost.calls * weight;
}

} // namespace

Profiler::Profiler(std::function<std::uint64_t()> allocations, std::function<double()> now)
    : allocations_(std::move(allocations)), now_(std::move(now)) {}

int Profiler::row(Group group, std::string_view label) {
    if (const auto known = by_label_.find(label); known != by_label_.end()) {
        return known->second;
    }
    rows_.push_back({group, std::string(label)});
    return by_label_[std::string(label)] = static_cast<int>(rows_.size()) - 1;
}

int Profiler::enter(int row, int calls) {
    rows_.at(row).this_frame.calls += calls;
    open_.push_back({row, reading()});
    return static_cast<int>(open_.size()) - 1;
}

void Profiler::leave(int depth) {
    while (std::cmp_greater(open_.size(), depth)) {
        const Open closing = open_.back();
        open_.pop_back();
        Cost spent = reading();
        add(spent, closing.started, -1);
        Row& row = rows_[closing.row];
        add(row.this_frame, spent);
        if (row.group != Group::Phase) {
            add(row.this_frame, closing.nested, -1);
        }
        if (!open_.empty()) {
            add(open_.back().nested, spent);
        }
    }
}

void Profiler::begin_frame() {
    for (Row& row : rows_) {
        row.this_frame = {};
    }
    frame_start_ = now_();
}

void Profiler::end_frame(std::int64_t number) {
    const double time = now_() - frame_start_;
    history_[frames_++ % kHistory] = time;
    total_time_ += time;
    note_if_among_worst(number, time);
    const double recency = std::max(kRecency, 1 / static_cast<double>(frames_));
    for (Row& row : rows_) {
        add(row.total, row.this_frame);
        add(row.recent, Cost(row.recent), -recency);
        add(row.recent, row.this_frame, recency);
        row.worst_time = std::max(row.worst_time, row.this_frame.time);
    }
}

void Profiler::note_if_among_worst(std::int64_t number, double time) {
    if (rows_.empty() || (worst_frames_.size() == kWorstFrames && time <= worst_frames_.back().time)) {
        return;
    }
    // A script that took most of its phase says more than the phase does.
    const auto weight = [](const Row& row) { return row.this_frame.time * (row.group == Group::Phase ? 1 : 2); };
    const Row& culprit = *std::ranges::max_element(rows_, {}, weight);
    const auto place = std::ranges::upper_bound(worst_frames_, time, std::greater{}, &Frame::time);
    worst_frames_.insert(place, {number, time, culprit.label, culprit.this_frame.time});
    worst_frames_.resize(std::min(worst_frames_.size(), kWorstFrames));
}

void Profiler::note_collecting(bool major, double time, int collections) {
    Pauses& pauses = major ? major_ : minor_;
    pauses.collections += collections;
    pauses.total += time;
    pauses.longest = std::max(pauses.longest, time);
}

} // namespace carmine
