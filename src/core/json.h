#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace carmine {

/// Keeps keys in the order they were written.
using Json = nlohmann::ordered_json;

/// Limits far above real use, which keep a hostile file from overflowing the stack or taking quadratic time.
constexpr std::size_t kDeepestJson = 128;
constexpr std::size_t kMostJsonKeys = 10'000;

/// Parses UTF-8 JSON, allowing comments and trailing commas. Throws an Error with `file`, the line and the column.
Json parse_json(std::string_view text, const std::string& file);
/// Throws like parse_json, but builds nothing.
void check_json(std::string_view text, const std::string& file);

/// A number, or a number in quotes.
std::optional<double> json_number(const Json& value);
/// true, false, 1, 0, or one of those or "yes" or "no" in quotes, in any letter case.
std::optional<bool> json_yes(const Json& value);
/// A short rendering of a value, for a message.
std::string describe(const Json& value);

} // namespace carmine
