#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace carmine {

bool is_utf8(std::string_view text);
/// With U+FFFD for each byte that is not UTF-8.
std::string repair_utf8(std::string_view text);
/// The characters of valid UTF-8.
std::u32string to_utf32(std::string_view text);
std::size_t count_characters(std::string_view text);

/// The whole characters that fit in `limit` bytes.
std::string_view first_bytes(std::string_view text, std::size_t limit);
/// At most `limit` bytes, which must be three or more. A longer text is cut between two characters and ends in "…".
std::string shortened(std::string_view text, std::size_t limit);

/// UTF-8 with LF line ends, from UTF-8 or from UTF-16 with a byte order mark. Throws an Error that names `file`.
std::string decode_text(std::string_view bytes, const std::string& file);

} // namespace carmine
