#include "backends/openal/mp3_frames.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

namespace carmine {

namespace {

constexpr std::size_t kHeaderSize = 4;
constexpr std::size_t kLongestFreeFrame = 3460;
constexpr std::size_t kId3v1Size = 128;
constexpr std::size_t kId3v2HeaderSize = 10;
constexpr std::size_t kApeHeaderSize = 32;
/// Stray bytes are passed over up to this many, or up to a tenth of the sound if that is more.
constexpr std::size_t kHarmlessJunk = 1024;

/// In units of 8 kbit/s: layers I, II and III of MPEG-1, then layer I and the other two of MPEG-2.
constexpr std::array<std::array<std::uint8_t, 15>, 5> kBitRates{{
    {0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56},
    {0, 4, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48},
    {0, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40},
    {0, 4, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24, 28, 32},
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20},
}};
constexpr std::array<std::size_t, 3> kSampleRates{44'100, 48'000, 32'000};

std::size_t byte(std::string_view bytes, std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); }

/// The version, layer and sample rate of the frame that `bytes` begin with.
std::size_t format_of(std::string_view bytes) { return (byte(bytes, 1) & 0x1EU) << 8U | (byte(bytes, 2) & 0x0CU); }

/// A frame that names no bit rate ends where the next like it begins.
std::size_t free_frame_size(std::string_view bytes) {
    for (std::size_t at = kHeaderSize; at + kHeaderSize <= std::min(bytes.size(), kLongestFreeFrame); ++at) {
        if (bytes.substr(at, 2) == bytes.substr(0, 2) && byte(bytes, at + 2) >> 2U == byte(bytes, 2) >> 2U) return at;
    }
    return 0;
}

/// Of the frame that `bytes` begin with, or else zero. It may be more than is there.
std::size_t frame_size(std::string_view bytes) {
    if (bytes.size() < kHeaderSize || byte(bytes, 0) != 0xFF || byte(bytes, 1) < 0xE0) return 0;
    const std::size_t version = byte(bytes, 1) >> 3U & 3U; // 3 is MPEG-1, 2 is MPEG-2 and 0 is MPEG-2.5
    const std::size_t layer = 4 - (byte(bytes, 1) >> 1U & 3U);
    const std::size_t bit_rate = byte(bytes, 2) >> 4U;
    const std::size_t sample_rate = byte(bytes, 2) >> 2U & 3U;
    const std::size_t padding = byte(bytes, 2) >> 1U & 1U;
    if (version == 1 || layer == 4 || bit_rate == 15 || sample_rate == 3) return 0;
    if (bit_rate == 0) return free_frame_size(bytes);

    const bool mpeg1 = version == 3;
    const std::size_t bits =
        std::size_t{8000} * kBitRates[mpeg1 ? layer - 1 : std::min<std::size_t>(layer, 2) + 2][bit_rate];
    const std::size_t samples = kSampleRates[sample_rate] >> std::min<std::size_t>(3 - version, 2);
    if (layer == 1) return 4 * ((12 * bits / samples) + padding);
    return ((layer == 3 && !mpeg1 ? 72 : 144) * bits / samples) + padding;
}

/// Any bytes can look like one header, so it takes three frames in a row, or all that are left.
bool begins_run(std::string_view bytes) {
    const std::size_t format = format_of(bytes);
    for (int frame = 0; frame < 3 && !bytes.empty(); ++frame) {
        const std::size_t size = frame_size(bytes);
        if (size == 0 || format_of(bytes) != format) return false;
        if (size > bytes.size()) return frame > 0;
        bytes.remove_prefix(size);
    }
    return true;
}

/// Of an APE tag's items and footer, from its header or its footer.
std::size_t ape_size(std::string_view header) {
    return byte(header, 12) | byte(header, 13) << 8U | byte(header, 14) << 16U | byte(header, 15) << 24U;
}

/// Of the tag that `bytes` begin with, or else zero.
std::size_t leading_tag_size(std::string_view bytes) {
    if (bytes.size() >= kId3v2HeaderSize && bytes.starts_with("ID3") && byte(bytes, 3) <= 4) {
        return kId3v2HeaderSize +
               (byte(bytes, 6) << 21U | byte(bytes, 7) << 14U | byte(bytes, 8) << 7U | byte(bytes, 9));
    }
    if (bytes.size() >= kApeHeaderSize && bytes.starts_with("APETAGEX")) {
        const bool is_header = (byte(bytes, 23) & 0x20U) != 0;
        return kApeHeaderSize + (is_header ? ape_size(bytes) : 0);
    }
    return 0;
}

/// Of the ID3v1, APE or Lyrics3 tag that `bytes` end with, or else zero.
std::size_t trailing_tag_size(std::string_view bytes) {
    const auto last = [&](std::size_t count) { return bytes.size() < count ? "" : bytes.substr(bytes.size() - count); };
    if (const std::string_view footer = last(kApeHeaderSize); footer.starts_with("APETAGEX")) {
        const bool has_header = (byte(footer, 23) & 0x80U) != 0;
        return ape_size(footer) + (has_header ? kApeHeaderSize : 0);
    }
    if (const std::string_view footer = last(15); footer.ends_with("LYRICS200")) {
        std::size_t size = 0;
        std::from_chars(footer.begin(), footer.end(), size);
        return size + footer.size();
    }
    return last(kId3v1Size).starts_with("TAG") ? kId3v1Size : 0;
}

} // namespace

Mp3Frames mp3_frames(std::string_view file) {
    for (std::size_t tag = 0; (tag = trailing_tag_size(file)) != 0 && tag <= file.size();) {
        file.remove_suffix(tag);
    }
    std::string frames;
    frames.reserve(file.size());
    bool mixed = false;
    std::size_t junk = 0;
    // Repeated bytes since the last frame. They are padding at either end of the sound, and a hole within it.
    std::size_t filler = 0;
    std::string_view previous;
    while (!file.empty()) {
        const std::size_t size = frame_size(file);
        if (size != 0 && ((!previous.empty() && format_of(previous) == format_of(file)) || begins_run(file))) {
            if (size > file.size()) break;
            junk += frames.empty() ? 0 : filler;
            filler = 0;
            previous = file.substr(0, size);
            frames += previous;
            mixed = mixed || format_of(previous) != format_of(frames);
            file.remove_prefix(size);
            continue;
        }
        previous = {};
        if (const std::size_t tag = leading_tag_size(file); tag != 0 && tag <= file.size()) {
            file.remove_prefix(tag);
        } else {
            ++(file.size() > 1 && file[0] == file[1] ? filler : junk);
            file.remove_prefix(1);
        }
    }
    if (junk > std::max(kHarmlessJunk, frames.size() / 10)) return {};
    return {std::move(frames), mixed};
}

} // namespace carmine
