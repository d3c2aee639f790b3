#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>

#include "os/thread.h"

namespace carmine {

/// Finds the call into a game's code that has used up its time, and signals the thread that runs it.
///
/// That thread reads no clock: it only notes which calls are open. A second thread samples the notes every few
/// milliseconds, and charges the time between two samples to the calls that were open in both. It also signals while
/// the scripts of one frame together run past their allowance, so that Ruby can see whose calls take that time.
class Watchdog {
public:
    using Duration = std::chrono::steady_clock::duration;

    static constexpr int kMostLevels = 1024;
    /// How many budgets of the engine's work and of nested calls one call is forgiven.
    static constexpr int kForgivenBudgets = 4;

    Watchdog() = default;
    ~Watchdog();
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;

    static int signal_number();

    /// Starts watching the calling thread. A loop that makes many calls within one level writes a different value to
    /// `cursor` before each.
    void start(Duration budget, Duration frame_allowance, const std::uintptr_t* cursor);
    void stop();

    void begin_frame() noexcept { frame_.fetch_add(1, std::memory_order_relaxed); }
    /// Only the time between these two counts toward a frame's allowance.
    void begin_scripts() noexcept { phase_.store(++phases_, std::memory_order_relaxed); }
    void end_scripts() noexcept { phase_.store(0, std::memory_order_relaxed); }
    /// The time past the frame's allowance that has gone by in this phase, since the last call.
    Duration take_stall();

    /// Opens a level above the others, and gives the depth to leave() to. Work that is not `charged` has no budget.
    int enter(bool charged) noexcept {
        const int below = depth_.load(std::memory_order_relaxed);
        if (below < kMostLevels) {
            tickets_[below].store((++entered_ << 2U) | (charged ? kCharged : 0U), std::memory_order_relaxed);
            depth_.store(below + 1, std::memory_order_release);
        }
        return below;
    }
    /// Gives the innermost level a budget of 20 ms at most.
    void shorten() noexcept { tickets_[depth() - 1].fetch_or(kShortened, std::memory_order_relaxed); }
    void leave(int depth) noexcept { depth_.store(depth, std::memory_order_release); }
    int depth() const noexcept { return depth_.load(std::memory_order_acquire); }

    /// How long the innermost call has run, if it is over its budget.
    std::optional<Duration> overdue() const;
    /// Whether any open call is.
    bool any_overdue() const;

private:
    // The flags of a ticket.
    static constexpr std::uint64_t kCharged = 1;
    static constexpr std::uint64_t kShortened = 2;

    struct Account {
        std::uint64_t ticket = 0;
        std::uintptr_t cursor = 0;
        Duration own{};
        Duration nested{};
    };

    struct FrameAccount {
        std::uint64_t frame = 0;
        std::uint64_t phase = 0;
        Duration scripts{};
        Duration stall{};
    };

    void watch(const std::stop_token& stop, os::Interrupter watched);
    void charge(Duration time);
    void charge_frame(Duration time);
    Account opening(int level) const;
    bool is_current(int level) const;
    bool is_overdue(int level) const;
    bool is_any_overdue() const;

    std::array<std::atomic<std::uint64_t>, kMostLevels> tickets_{};
    std::atomic<int> depth_ = 0;
    std::uint64_t entered_ = 0;
    std::atomic<std::uint64_t> frame_ = 0;
    /// Zero outside the phases that run scripts.
    std::atomic<std::uint64_t> phase_ = 0;
    std::uint64_t phases_ = 0;
    const std::uintptr_t* cursor_ = nullptr;
    Duration budget_{};
    Duration frame_allowance_{};

    mutable std::mutex mutex_;
    std::condition_variable_any sleep_;
    std::array<Account, kMostLevels> accounts_{};
    FrameAccount frame_account_;
    std::jthread thread_;
};

} // namespace carmine
