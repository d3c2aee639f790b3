#include "core/color.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/color_names.h"
#include "core/text.h"

namespace carmine {

namespace {

constexpr std::uint32_t kOpaque = 0xFF000000;

std::optional<std::uint32_t> parse_hex(std::string_view digits) {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, 16);
    return error == std::errc{} && end == digits.end() ? std::optional(value) : std::nullopt;
}

std::optional<Color> parse_css_hex(std::string digits) {
    if (digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    if (digits.size() == 6) {
        digits += "ff";
    }
    const std::optional<std::uint32_t> rgba = digits.size() == 8 ? parse_hex(digits) : std::nullopt;
    return rgba ? std::optional(Color::from_argb((*rgba >> 8U) | (*rgba << 24U))) : std::nullopt;
}

std::optional<Color> from_channels(const Json& list) {
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    if (list.size() != 3 && list.size() != 4) {
        return std::nullopt;
    }
    for (std::size_t i = 0; i < list.size(); ++i) {
        const std::optional<double> channel = json_number(list[i]);
        if (!channel || *channel < 0 || *channel > 255) {
            return std::nullopt;
        }
        channels[i] = static_cast<std::uint8_t>(std::lround(*channel));
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

} // namespace

Color Color::from_argb(std::uint32_t argb) {
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return {byte(16), byte(8), byte(0), byte(24)};
}

std::uint32_t Color::argb() const {
    return (std::uint32_t{a} << 24U) | (std::uint32_t{r} << 16U) | (std::uint32_t{g} << 8U) | b;
}

std::optional<Color> parse_color(std::string_view text) {
    std::string name = keyword(text);
    if (name.starts_with('#')) {
        return parse_css_hex(name.substr(1));
    }
    if (name.starts_with("0x")) {
        const std::optional<std::uint32_t> argb = name.size() == 10 ? parse_hex(name.substr(2)) : std::nullopt;
        return argb ? std::optional(Color::from_argb(*argb)) : std::nullopt;
    }
    std::erase_if(name, [](char letter) { return letter == '_' || letter == ' '; });
    if (name == "transparent") {
        return Color::from_argb(0);
    }
    const auto* found = std::ranges::lower_bound(kNamedColors, name, {}, &NamedColor::name);
    if (found == kNamedColors.end() || found->name != name) {
        return std::nullopt;
    }
    return Color::from_argb(kOpaque | found->rgb);
}

std::optional<Color> json_color(const Json& value) {
    if (value.is_string()) {
        return parse_color(value.get_ref<const std::string&>());
    }
    if (value.is_number_integer() && value >= 0 && value <= 0xFFFFFFFF) {
        return Color::from_argb(value.get<std::uint32_t>());
    }
    return value.is_array() ? from_channels(value) : std::nullopt;
}

float srgb_to_linear(std::uint8_t channel) {
    const float encoded = static_cast<float>(channel) / 255;
    return encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
}

std::uint8_t linear_to_srgb(double intensity) {
    const double linear = std::clamp(intensity, 0.0, 1.0);
    const double encoded = linear <= 0.0031308 ? linear * 12.92 : (1.055 * std::pow(linear, 1 / 2.4)) - 0.055;
    return static_cast<std::uint8_t>(std::lround(encoded * 255));
}

} // namespace carmine
