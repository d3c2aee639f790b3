#include <gtest/gtest.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numbers>

#include "assets/shapes.h"
#include "support/recorded_diagnostics.h"

namespace carmine {
namespace {

/// Positive when the triangles face out. Also checks that each faces the way that its normals do.
double volume(const Primitive& shape) {
    double sum = 0;
    for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) { return shape.positions.at(shape.indices[i + n]); };
        const glm::vec3 face = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        EXPECT_GT(glm::dot(glm::normalize(face), shape.normals.at(shape.indices[i])), 0.95);
        sum += glm::dot(corner(0), face) / 6;
    }
    return sum;
}

TEST(Shapes, AreAMetreAcrossAndFaceOutward) {
    constexpr double kPi = std::numbers::pi;
    struct Expected {
        const char* name;
        float height;
        double volume;
    };
    for (const Expected& expected : {Expected{"cube", 1, 1},
                                     {"sphere", 1, kPi / 6},
                                     {"capsule", 2, (kPi / 6) + (kPi / 4)},
                                     {"cylinder", 1, kPi / 4},
                                     {"plane", 0, 0}}) {
        SCOPED_TRACE(expected.name);
        const Mesh mesh = make_shape(expected.name);
        const Primitive& shape = mesh.primitives.at(0);
        EXPECT_NEAR(volume(shape), expected.volume, 0.02);
        EXPECT_EQ(shape.uvs[0].size(), shape.positions.size());
        glm::vec3 highest(0);
        for (const glm::vec3& position : shape.positions) {
            highest = glm::max(highest, position);
        }
        EXPECT_EQ(highest, glm::vec3(0.5F, expected.height / 2, 0.5F));
        EXPECT_EQ(mesh.bounds.max, highest);
        EXPECT_EQ(mesh.bounds.min, -highest);
    }
}

TEST(Shapes, SuggestTheNearestName) {
    EXPECT_THROW(make_shape("spher"), ArgumentError);
    EXPECT_TRUE(error_text([] { make_shape("spher"); }).ends_with(R"(not "spher"; did you mean "sphere"?)"));
}

} // namespace
} // namespace carmine
