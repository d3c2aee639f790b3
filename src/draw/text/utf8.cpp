#include "draw/text/utf8.h"

#include <array>
#include <bit>

namespace carmine {

namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::string_view kReplacementBytes = "\xEF\xBF\xBD";
/// The least character that needs each number of bytes.
constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};

} // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const std::size_t length = std::countl_one(lead);
    if (length == 0) return lead;
    if (length == 1 || length > 4 || text.size() < length - 1) return kReplacement;

    char32_t character = lead & (0x7FU >> length);
    for (const char next : text.substr(0, length - 1)) {
        if ((next & 0xC0) != 0x80) return kReplacement;
        character = (character << 6U) | (next & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < kLeastOfLength[length] || character > 0x10FFFF || surrogate) return kReplacement;
    text.remove_prefix(length - 1);
    return character;
}

std::string repair_utf8(std::string_view text, std::size_t limit) {
    std::string repaired;
    while (!text.empty() && repaired.size() < limit) {
        const std::string_view before = text;
        const char32_t character = take_character(text);
        repaired += character == kReplacement ? kReplacementBytes : before.substr(0, before.size() - text.size());
    }
    return repaired;
}

} // namespace carmine
