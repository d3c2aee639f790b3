#include "arcade/broad_phase.h"

#include <bit>
#include <cfloat>
#include <cmath>
#include <numeric>

namespace carmine {

namespace {

/// A box this many times the mean size would make the cells too crowded.
constexpr double kLargeBox = 3;
/// Makes a cell a little larger than its boxes, so that rounding cannot put two that overlap two cells apart.
constexpr double kRoomToSpare = 1.0001;
constexpr std::size_t kFewestBuckets = 64;
/// Cells beyond this all count as the last one. It keeps a cell's number exact as a double.
constexpr double kFarthestCell = 1e9;

} // namespace

std::span<const BoxPair> BroadPhase::overlaps(std::span<const Box2> boxes) {
    pair_count_ = 0;
    waiting_.resize(boxes.size());
    std::iota(waiting_.begin(), waiting_.end(), 0);
    while (waiting_.size() > 1) {
        fill_grid(boxes);
        pair_neighbours();
        for (const std::uint32_t index : waiting_) {
            pair_with_grid(boxes[index], index);
        }
    }
    return {pairs_.data(), pair_count_};
}

void BroadPhase::fill_grid(std::span<const Box2> boxes) {
    double total = 0;
    double largest = 0;
    for (const std::uint32_t index : waiting_) {
        total += boxes[index].extent();
        largest = std::max(largest, boxes[index].extent());
    }
    const double limit = std::min(largest, kLargeBox * total / static_cast<double>(waiting_.size()));
    cells_per_pixel_ = 1 / std::max(limit * kRoomToSpare, Box2::kSlack);
    bucket_count_ = static_cast<std::uint32_t>(std::bit_ceil(std::max(waiting_.size() * 3, kFewestBuckets)));
    buckets_per_row_ = static_cast<std::uint32_t>(std::sqrt(bucket_count_) * 1.3) | 1U;

    starts_.assign(bucket_count_ + 1, 0);
    unsorted_.resize(waiting_.size());
    std::size_t small = 0;
    std::size_t large = 0;
    for (const std::uint32_t index : waiting_) {
        const Box2& box = boxes[index];
        if (box.extent() > limit) {
            waiting_[large++] = index;
        } else {
            const std::uint32_t bucket = bucket_of(cell_of(box.left), cell_of(box.top));
            unsorted_[small++] = {box, index, bucket};
            ++starts_[bucket];
        }
    }
    waiting_.resize(large);

    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(small);
    for (const Entry& entry : std::span(unsorted_).first(small)) {
        entries_[--starts_[entry.bucket]] = entry;
    }
}

// It counts a pair after writing it, since a branch on whether two boxes overlap could not be predicted.
inline void BroadPhase::pair_with_entries(const Entry& entry, std::uint32_t from, std::uint32_t to) {
    std::size_t count = pair_count_;
    if (count + (to - from) > pairs_.size()) {
        pairs_.resize((count + (to - from)) * 2);
    }
    for (std::uint32_t at = from; at < to; ++at) {
        pairs_[count] = {entry.index, entries_[at].index};
        count += entry.box.overlaps(entries_[at].box) ? 1 : 0;
    }
    pair_count_ = count;
}

// Each box meets the rest of its cell, the cell to its right, and the three below.
void BroadPhase::pair_neighbours() {
    for (std::uint32_t at = 0; at < entries_.size(); ++at) {
        const Entry entry = entries_[at];
        const auto meet = [&](std::uint32_t from, std::uint32_t end_bucket) {
            pair_with_entries(entry, from, starts_[std::min(end_bucket, bucket_count_)]);
            if (end_bucket > bucket_count_) {
                pair_with_entries(entry, 0, starts_[end_bucket - bucket_count_]);
            }
        };
        const std::uint32_t below = (entry.bucket + buckets_per_row_ - 1) & (bucket_count_ - 1);
        meet(at + 1, entry.bucket + 2);
        meet(starts_[below], below + 3);
    }
}

void BroadPhase::pair_with_grid(const Box2& box, std::uint32_t index) {
    const Entry large{box, index, 0};
    const std::int64_t first_column = cell_of(box.left) - 1;
    const std::int64_t first_row = cell_of(box.top) - 1;
    const std::int64_t columns = cell_of(box.right) - first_column + 1;
    const std::int64_t rows = cell_of(box.bottom) - first_row + 1;
    if (columns * rows >= bucket_count_) {
        pair_with_entries(large, 0, static_cast<std::uint32_t>(entries_.size()));
        return;
    }
    for (std::int64_t row = first_row; row < first_row + rows; ++row) {
        for (std::int64_t column = first_column; column < first_column + columns; ++column) {
            const std::uint32_t bucket = bucket_of(column, row);
            for (std::uint32_t at = starts_[bucket]; at < starts_[bucket + 1]; ++at) {
                // Two of its rows may share a bucket.
                if (cell_of(entries_[at].box.top) == row) {
                    pair_with_entries(large, at, at + 1);
                }
            }
        }
    }
}

// The offset makes it positive, so that dropping the fraction rounds down.
inline std::int64_t BroadPhase::cell_of(double coordinate) const {
    const double cell = std::min(std::max(coordinate, -DBL_MAX), DBL_MAX) * cells_per_pixel_;
    return static_cast<std::int64_t>(std::min(std::max(cell, -kFarthestCell), kFarthestCell) + kFarthestCell);
}

std::uint32_t BroadPhase::bucket_of(std::int64_t column, std::int64_t row) const {
    return static_cast<std::uint32_t>((row * buckets_per_row_) + column) & (bucket_count_ - 1);
}

} // namespace carmine
