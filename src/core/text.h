#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carmine {

namespace detail {
void append(std::string& out, std::string_view text);
void append(std::string& out, double number);
template <std::integral Integer>
void append(std::string& out, Integer number) {
    out += std::to_string(number);
}
} // namespace detail

/// Joins text and numbers into one string.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string out;
    (detail::append(out, parts), ...);
    return out;
}

std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lowercase(std::string_view text);
/// Trimmed and lowered: the form in which keys and keywords are compared.
std::string keyword(std::string_view text);
/// Splits at any of the separators, keeping empty parts.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(std::span<const std::string_view> parts, std::string_view separator = ", ");

/// With control characters escaped, so that it is safe on a terminal.
std::string printable(std::string_view text);
/// In double quotes, escaped and cut short if long, for a message.
std::string quote(std::string_view text);

/// A finite decimal number, with spaces around it allowed.
std::optional<double> parse_number(std::string_view text);

/// The candidate that `word` most likely misspells, if any is close.
std::optional<std::string> nearest(std::string_view word, std::span<const std::string_view> candidates);
/// `; did you mean "x"?` for the nearest candidate, or nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates);

} // namespace carmine
