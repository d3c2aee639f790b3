#include "assets/gltf/uri.h"

#include <array>
#include <charconv>
#include <cstdint>

#include "core/error.h"
#include "core/game_folder.h"
#include "core/text.h"

namespace carmine::gltf {

namespace {

constexpr std::size_t kLongestPath = 4096;

constexpr std::array<int, 256> kBase64Values = [] {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> values{};
    values.fill(-1);
    for (std::size_t i = 0; i < kDigits.size(); ++i) {
        values[static_cast<unsigned char>(kDigits[i])] = static_cast<int>(i);
    }
    return values;
}();

/// A "%" that starts no escape stands for itself, as exporters that encode nothing mean it to.
std::string percent_decode(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::uint8_t byte = 0;
        const char* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            decoded += static_cast<char>(byte);
            i += 2;
        } else {
            decoded += text[i];
        }
    }
    return decoded;
}

bool has_scheme(std::string_view uri) {
    const std::size_t colon = uri.find(':');
    return colon != std::string_view::npos && uri.find_first_of("/\\") == colon + 1;
}

[[noreturn]] void refuse_outside(const Field& uri) {
    uri.fail(
        concat("is ", quote(uri.text()), ", which is outside the game's folder; move the file in, or export a .glb"));
}

} // namespace

bool is_data_uri(const Field& uri) { return lowercase(uri.text().substr(0, 5)) == "data:"; }

std::string decode_data_uri(const Field& uri) {
    const std::size_t comma = uri.text().find(',');
    if (comma == std::string_view::npos) {
        uri.fail("is a data URI with no data");
    }
    std::string_view digits = uri.text().substr(comma + 1);
    if (!uri.text().substr(0, comma).ends_with(";base64")) {
        return percent_decode(digits);
    }
    digits = digits.substr(0, digits.find_last_not_of('=') + 1);
    std::string bytes;
    bytes.reserve(digits.size() * 3 / 4);
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char digit : digits) {
        const int value = kBase64Values[static_cast<unsigned char>(digit)];
        if (value < 0) {
            uri.fail("is not valid base64");
        }
        bits = (bits << 6U) | static_cast<std::uint32_t>(value);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes += static_cast<char>(bits >> held);
        }
    }
    return bytes;
}

std::string linked_path(const Field& uri, const std::string& from) {
    const std::string name = percent_decode(uri.text());
    if (name.empty() || name.size() > kLongestPath || name.find('\0') != std::string::npos) {
        uri.refuse("a file name");
    }
    if (has_scheme(name) || name.starts_with('/') || name.starts_with('\\')) {
        refuse_outside(uri);
    }
    try {
        return GameFolder::normalize(from.substr(0, from.rfind('/') + 1) + name);
    } catch (const Error&) {
        refuse_outside(uri);
    }
}

} // namespace carmine::gltf
