#include "animation/sampling.h"

#include <gtest/gtest.h>

#include <array>

namespace carmine {
namespace {

float weight_at(const Curve& curve, double time) {
    std::array<float, 1> weight{};
    sample_weights(curve, time, weight);
    return weight[0];
}

TEST(Sampling, StepsAtEachKey) {
    const Curve curve{Interpolation::Step, 1, {1, 2, 3}, {10, 20, 30}};
    EXPECT_EQ(weight_at(curve, 0), 10);
    EXPECT_EQ(weight_at(curve, 1.99), 10);
    EXPECT_EQ(weight_at(curve, 2), 20);
    EXPECT_EQ(weight_at(curve, 9), 30);
}

TEST(Sampling, RunsStraightBetweenKeysAndJumpsBetweenTwoAtOneTime) {
    const Curve curve{Interpolation::Linear, 3, {0, 2, 2, 4}, {0, 0, 0, 2, 4, 6, 10, 0, 0, 20, 0, 0}};
    EXPECT_EQ(sample_vector(curve, 0.5), Vec3(0.5, 1, 1.5));
    EXPECT_EQ(sample_vector(curve, 2), Vec3(10, 0, 0));
    EXPECT_EQ(sample_vector(curve, 3), Vec3(15, 0, 0));
}

TEST(Sampling, ACubicCurveReproducesACubic) {
    // The values and slopes of t cubed at 1 and 3. The outer slopes play no part.
    const Curve curve{Interpolation::Cubic, 1, {1, 3}, {99, 1, 3, 27, 27, 99}};
    for (const double time : {1.0, 1.5, 2.0, 2.75, 3.0}) {
        EXPECT_FLOAT_EQ(weight_at(curve, time), time * time * time);
    }
    EXPECT_EQ(weight_at(curve, 0), 1);
    EXPECT_EQ(weight_at({Interpolation::Cubic, 1, {1}, {5, 7, 9}}, 2), 7);
}

TEST(Sampling, TurnsEvenlyTheShortWay) {
    // The second key is a quarter turn about Y, written the long way and not of length 1.
    const Curve curve{Interpolation::Linear, 4, {0, 1}, {0, 0, 0, 1, 0, -2, 0, -2}};
    EXPECT_NEAR(to_euler(sample_rotation(curve, 0.25)).y, 22.5, 1e-6);
}

TEST(Sampling, ARotationOfZerosIsNoTurn) {
    EXPECT_EQ(sample_rotation({Interpolation::Cubic, 4, {0}, std::vector<float>(12)}, 0), kNoRotation);
    EXPECT_EQ(sample_rotation({Interpolation::Linear, 4, {0, 1}, std::vector<float>(8)}, 0.5), kNoRotation);
}

} // namespace
} // namespace carmine
