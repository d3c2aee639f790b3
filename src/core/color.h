#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/json.h"

namespace carmine {

/// An sRGB colour with straight alpha.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// From 0xAARRGGBB.
    static Color from_argb(std::uint32_t argb);
    std::uint32_t argb() const;

    bool operator==(const Color&) const = default;
};

/// What a colour may be, for messages.
constexpr std::string_view kColorForms =
    R"(a CSS name, "#rrggbb", [r, g, b] or [r, g, b, a] of 0 to 255, or 0xAARRGGBB)";

/// A CSS name, "#rgb", "#rrggbb", "#rrggbbaa" or "0xAARRGGBB".
std::optional<Color> parse_color(std::string_view text);
/// Any of kColorForms.
std::optional<Color> json_color(const Json& value);

float srgb_to_linear(std::uint8_t channel);
std::uint8_t linear_to_srgb(double intensity);

} // namespace carmine
