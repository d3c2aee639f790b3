#include <cstdint>

#include "core/text.h"

namespace carmine {

namespace {

void append_utf8(std::string& out, std::uint32_t code) {
    if (code < 0x80) {
        out += static_cast<char>(code);
        return;
    }
    const unsigned continuations = 1U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    out += static_cast<char>((0xFF80U >> continuations) | (code >> (6 * continuations)));
    for (unsigned i = continuations; i-- > 0;) {
        out += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t offset) -> std::uint32_t {
        const std::uint32_t first = static_cast<unsigned char>(bytes[offset]);
        const std::uint32_t second = static_cast<unsigned char>(bytes[offset + 1]);
        return big_endian ? (first << 8U) | second : (second << 8U) | first;
    };
    std::string text;
    for (std::size_t offset = 0; offset + 1 < bytes.size(); offset += 2) {
        std::uint32_t code = unit_at(offset);
        if ((code & 0xFC00U) == 0xD800 && offset + 3 < bytes.size() && (unit_at(offset + 2) & 0xFC00U) == 0xDC00) {
            offset += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit_at(offset) & 0x3FFU);
        } else if ((code & 0xF800U) == 0xD800) {
            code = 0xFFFD;
        }
        append_utf8(text, code);
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        return std::string(bytes.substr(3));
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(bytes.substr(2), bytes[0] == '\xFE');
    }
    // Scripts and JSON begin with an ASCII character, so a zero beside it gives unmarked UTF-16 away.
    if (bytes.size() >= 2 && bytes.size() % 2 == 0 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return from_utf16(bytes, bytes[0] == 0);
    }
    return std::string(bytes);
}

} // namespace

std::string decode_text(std::string_view bytes) {
    std::string text = to_utf8(bytes);
    // A lone CR ends a line only in a file that has no other line ends.
    const bool has_line_feeds = text.find('\n') != std::string::npos;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && !has_line_feeds) {
            text[kept++] = '\n';
        } else if (text[i] != '\r' || text[i + 1] != '\n') {
            text[kept++] = text[i];
        }
    }
    text.resize(kept);
    return text;
}

} // namespace carmine
