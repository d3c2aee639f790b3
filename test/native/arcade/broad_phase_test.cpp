#include "arcade/broad_phase.h"

#include <gtest/gtest.h>

#include <random>

namespace carmine {
namespace {

using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

Pairs found_by(BroadPhase& broad_phase, const std::vector<Box2>& boxes) {
    Pairs pairs;
    for (const BoxPair pair : broad_phase.overlaps(boxes)) {
        pairs.emplace_back(std::minmax(pair.first, pair.second));
    }
    std::ranges::sort(pairs);
    return pairs;
}

Pairs all_pairs(const std::vector<Box2>& boxes) {
    Pairs pairs;
    for (std::uint32_t first = 0; first < boxes.size(); ++first) {
        for (std::uint32_t second = first + 1; second < boxes.size(); ++second) {
            if (boxes[first].overlaps(boxes[second])) pairs.emplace_back(first, second);
        }
    }
    return pairs;
}

TEST(BroadPhase, AgreesWithAllPairsAtAnySizeAndSpread) {
    std::mt19937 random(1); // NOLINT(cert-msc51-cpp,bugprone-random-generator-seed)
    BroadPhase broad_phase;
    std::size_t total = 0;
    for (int round = 0; round < 120; ++round) {
        std::uniform_real_distribution<double> place(-20.0 * (round + 1), 20.0 * (round + 1));
        std::lognormal_distribution<double> side(3, 0.01 + (round % 4));
        std::vector<Box2> boxes(random() % 300);
        for (Box2& box : boxes) {
            box = Box2{0, 0, side(random), side(random)}.moved(place(random), place(random));
        }
        const Pairs expected = all_pairs(boxes);
        ASSERT_EQ(found_by(broad_phase, boxes), expected) << "round " << round;
        total += expected.size();
    }
    EXPECT_GT(total, 1000);
}

TEST(BroadPhase, CopesWithEmptyDistantAndBoundlessBoxes) {
    const double endless = std::numeric_limits<double>::infinity();
    const std::vector<Box2> boxes{{0, 0, 0, 0},
                                  {0, 0, 8, 8},
                                  {8, 0, 16, 8},
                                  {1e15, 0, 1e15 + 8, 8},
                                  {1e15, 4, 1e15 + 8, 9},
                                  {-endless, 6, endless, 7},
                                  {endless, 0, endless, 0}};
    BroadPhase broad_phase;
    EXPECT_EQ(found_by(broad_phase, boxes), (Pairs{{1, 5}, {2, 5}, {3, 4}, {3, 5}, {4, 5}}));
}

TEST(BroadPhase, FinishesWhenEveryBoxIsEmpty) {
    BroadPhase broad_phase;
    EXPECT_TRUE(found_by(broad_phase, std::vector<Box2>(5)).empty());
}

} // namespace
} // namespace carmine
