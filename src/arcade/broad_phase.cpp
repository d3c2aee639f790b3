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
constexpr std::uint32_t kFewNeighbours = 4;
constexpr std::size_t kBatch = 256;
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

// Each box meets the rest of its cell, the cell to its right, and the three below. How many boxes those hold could not
// be predicted, so candidates are listed a few at a time with no branch, after the pairs, and then tested in batches.
void BroadPhase::pair_neighbours() {
    std::size_t end = pair_count_;
    const auto list = [&](std::uint32_t at, std::uint32_t from, std::uint32_t to) __attribute__((always_inline)) {
        const std::uint32_t count = to - from;
        if (end + count + kFewNeighbours > pairs_.size()) {
            pairs_.resize((end + count + kFewNeighbours) * 2);
        }
        BoxPair* const candidates = &pairs_[end];
        for (std::uint32_t step = 0; step < kFewNeighbours; ++step) {
            candidates[step] = {at, from + step};
        }
        for (std::uint32_t step = kFewNeighbours; step < count; ++step) {
            candidates[step] = {at, from + step};
        }
        end += count;
    };
    const std::uint32_t buckets = bucket_count_;
    const auto entry_count = static_cast<std::uint32_t>(entries_.size());
    for (std::uint32_t at = 0; at < entry_count; ++at) {
        const std::uint32_t bucket = entries_[at].bucket;
        const std::uint32_t below = (bucket + buckets_per_row_ - 1) & (buckets - 1);
        list(at, at + 1, starts_[std::min(bucket + 2, buckets)]);
        list(at, starts_[below], starts_[std::min(below + 3, buckets)]);
        for (const std::uint32_t end_bucket : {bucket + 2, below + 3}) {
            if (end_bucket > buckets) {
                list(at, 0, starts_[end_bucket - buckets]);
            }
        }
        if (end - pair_count_ > kBatch || at + 1 == entry_count) {
            std::size_t count = pair_count_;
            for (std::size_t candidate = count; candidate < end; ++candidate) {
                const Entry& first = entries_[pairs_[candidate].first];
                const Entry& second = entries_[pairs_[candidate].second];
                pairs_[count] = {first.index, second.index};
                count += first.box.overlaps(second.box) ? 1 : 0;
            }
            end = pair_count_ = count;
        }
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
