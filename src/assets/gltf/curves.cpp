#include "assets/gltf/curves.h"

#include <glm/gtc/quaternion.hpp>

#include "assets/gltf/animation_bindings.h"

namespace carmine::gltf {

namespace {

/// In the order of Interpolation.
constexpr auto kInterpolations = std::to_array<std::string_view>({"STEP", "LINEAR", "CUBICSPLINE"});

std::vector<float> numbers_of(const Accessor& accessor, Budget& budget) {
    budget.spend(accessor.count, accessor.width * sizeof(float));
    std::vector<float> numbers(accessor.count * accessor.width);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = accessor.number(i / accessor.width, i % accessor.width);
    }
    return numbers;
}

} // namespace

Curve read_curve(Accessors& accessors, Budget& budget, const Field& sampler, TrackKind channel, std::size_t width) {
    Curve curve{.width = width};
    if (const Field interpolation = sampler["interpolation"]) {
        curve.interpolation = static_cast<Interpolation>(interpolation.choice(kInterpolations));
    }
    const Accessor& input = accessors.get(sampler["input"]);
    input.require_width(1, 1, "an animation's times");
    curve.times = numbers_of(input, budget);
    if (curve.times.empty()) {
        sampler["input"].fail("has no keys");
    }
    if (const auto early = std::ranges::is_sorted_until(curve.times); early != curve.times.end()) {
        sampler["input"].fail(concat("goes back in time at key ", early - curve.times.begin()));
    }

    const Accessor& output = accessors.get(sampler["output"]);
    const std::size_t element = channel == TrackKind::Weights ? 1 : width;
    output.require_width(element, element, "what this animation moves");
    const std::size_t needed = input.count * (width / element) * (curve.interpolation == Interpolation::Cubic ? 3 : 1);
    if (output.count != needed) {
        sampler["output"].fail(concat("has ", output.count, " elements, but its ", input.count, " keys need ", needed));
    }
    curve.values = numbers_of(output, budget);
    return curve;
}

// Each of these maps is linear, so it serves for a cubic curve's slopes too.
void reorient(Curve& curve, TrackKind channel, const Origin& origin) {
    if (channel == TrackKind::Weights || (origin.parent_turn == kNoRotation && origin.own_turn == kNoRotation)) {
        return;
    }
    const Quat undo = glm::conjugate(origin.parent_turn);
    Mat3 axes = glm::mat3_cast(glm::conjugate(origin.own_turn));
    axes = glm::matrixCompMult(axes, axes);
    for (std::size_t i = 0; i < curve.values.size(); i += curve.width) {
        const std::span value = std::span(curve.values).subspan(i, curve.width);
        const Vec3 vector(value[0], value[1], value[2]);
        glm::dvec4 turned(channel == TrackKind::Position ? undo * vector : axes * vector, 0);
        if (channel == TrackKind::Rotation) {
            const Quat rotation = undo * Quat(value[3], vector) * origin.own_turn;
            turned = {rotation.x, rotation.y, rotation.z, rotation.w};
        }
        for (std::size_t lane = 0; lane < value.size(); ++lane) {
            value[lane] = static_cast<float>(turned[static_cast<int>(lane)]);
        }
    }
}

} // namespace carmine::gltf
