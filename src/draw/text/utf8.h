#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace carmine {

/// Removes the first character of a text that is not empty, and gives it. A byte that begins none gives U+FFFD.
char32_t take_character(std::string_view& text);

/// Valid UTF-8 from about the first `limit` bytes of any text, with U+FFFD for each byte that is not.
std::string repair_utf8(std::string_view text, std::size_t limit);

} // namespace carmine
