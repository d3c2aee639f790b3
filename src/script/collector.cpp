#include "script/collector.h"

#include <utility>

#include "core/profiler.h"
#include "script/convert.h"
#include "script/protect.h"

namespace carmine {

using ruby::protect;
using ruby::raw;

namespace {

/// Few enough to sweep in well under a millisecond.
constexpr std::uint64_t kYoungObjects = 20'000;
/// A level that makes fewer than this is collected quickly whenever Ruby chooses.
constexpr std::uint64_t kLargeLevel = 20'000;
/// Ruby counts an object as old once it has survived this many collections.
constexpr int kCollectionsToAge = 3;

VALUE symbol(const char* name) { return ID2SYM(rb_intern(name)); }

VALUE latest(const char* key) { return rb_gc_latest_gc_info(symbol(key)); }

/// Ruby marks for a major collection a little at a time. Starting another would have it do all the rest in one pause.
bool major_is_pending() { return latest("state") == symbol("marking") || RTEST(latest("need_major_by")); }

} // namespace

std::uint64_t Collector::allocations() {
    static const VALUE kKey = symbol("total_allocated_objects");
    return rb_gc_stat(kKey);
}

void Collector::after_loading() {
    if (allocations() - allocations_at_collection_ > kLargeLevel) {
        for (int round = 0; round < kCollectionsToAge; ++round) {
            collect(round == 0);
        }
        report_to(profiler_); // that was loading, not play
    }
}

void Collector::after_frame() {
    if (allocations() - allocations_at_collection_ > kYoungObjects && !major_is_pending()) {
        collect(false);
    }
    if (profiler_ != nullptr) {
        note_work();
    }
}

void Collector::collect(bool major) {
    protect([&] {
        // A game that has turned the collector off means it.
        if (!RTEST(rb_gc_disable())) {
            rb_gc_enable();
            static const VALUE kOptions = raw(ruby::pin(Value{rb_hash_new()}));
            rb_hash_aset(kOptions, symbol("full_mark"), major ? Qtrue : Qfalse);
            rb_hash_aset(kOptions, symbol("immediate_sweep"), Qfalse);
            rb_funcallv_kw(rb_mGC, rb_intern("start"), 1, &kOptions, RB_PASS_KEYWORDS);
        }
        return Qnil;
    });
    allocations_at_collection_ = allocations();
}

void Collector::report_to(Profiler* profiler) {
    profiler_ = nullptr;
    note_work();
    profiler_ = profiler;
}

/// Ruby's own totals serve here. Tracing each pause would be finer, but makes YJIT give up on every `new`.
void Collector::note_work() {
    static const VALUE kMajorCount = symbol("major_gc_count");
    const auto nanoseconds = from_ruby<std::int64_t>(ruby::call(Value{rb_mGC}, "total_time"));
    const double time = static_cast<double>(nanoseconds - std::exchange(noted_nanoseconds_, nanoseconds)) / 1e9;
    const std::size_t all = rb_gc_count() - std::exchange(noted_collections_, rb_gc_count());
    const std::size_t major =
        rb_gc_stat(kMajorCount) - std::exchange(noted_major_collections_, rb_gc_stat(kMajorCount));
    if (profiler_ != nullptr) {
        const bool in_major = major > 0 || RTEST(latest("major_by"));
        profiler_->note_collecting(true, in_major ? time : 0, static_cast<int>(major));
        profiler_->note_collecting(false, in_major ? 0 : time, static_cast<int>(all - major));
    }
}

} // namespace carmine
