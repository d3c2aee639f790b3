#include "core/profiler.h"

#include <gtest/gtest.h>

namespace carmine {
namespace {

using Group = Profiler::Group;

class ProfilerTest : public testing::Test {
protected:
    void spend(double seconds, std::uint64_t objects) {
        now += seconds;
        allocations += objects;
    }

    double now = 0;
    std::uint64_t allocations = 0;
    Profiler profiler{[this] { return allocations; }, [this] { return now; }};
};

TEST_F(ProfilerTest, APhaseIncludesItsScriptsAndAScriptLeavesOutThoseItCauses) {
    profiler.begin_frame();
    {
        const ProfiledPhase update(&profiler, "update");
        spend(1, 0);
        profiler.enter(profiler.row(Group::Script, "Gun#update"), 3);
        spend(2, 10);
        profiler.leave(profiler.enter(profiler.row(Group::Script, "Idle#start")));
        profiler.enter(profiler.row(Group::Script, "Bullet#start"));
        spend(4, 5);
    }
    profiler.end_frame(1);

    const auto& rows = profiler.rows();
    EXPECT_EQ(rows[0].total.time, 7);
    EXPECT_EQ(rows[0].total.allocations, 15);
    EXPECT_EQ(rows[1].total.time, 2);
    EXPECT_EQ(rows[1].total.allocations, 10);
    EXPECT_EQ(rows[1].total.calls, 3);
    EXPECT_EQ(rows[3].total.time, 4);
    EXPECT_EQ(profiler.worst_frames().at(0).culprit, "Bullet#start");
}

TEST_F(ProfilerTest, KeepsTheWorstFramesInOrder) {
    std::int64_t number = 0;
    for (const double seconds : {3, 9, 1, 4, 7, 2, 8}) {
        profiler.begin_frame();
        const int depth = profiler.enter(profiler.row(Group::Phase, "update"));
        spend(seconds, 0);
        profiler.leave(depth);
        profiler.end_frame(++number);
    }
    std::vector<std::int64_t> worst;
    for (const Profiler::Frame& frame : profiler.worst_frames()) {
        worst.push_back(frame.number);
    }
    EXPECT_EQ(worst, (std::vector<std::int64_t>{2, 7, 5, 4, 1}));
    EXPECT_EQ(profiler.frame_time(0), 8);
    EXPECT_EQ(profiler.frame_time(1), 2);
    EXPECT_EQ(profiler.rows()[0].worst_time, 9);
}

} // namespace
} // namespace carmine
