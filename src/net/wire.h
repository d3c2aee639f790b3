#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/math.h"

/// The encoding of the values in messages: a tag, then what that tag needs. It names no class and no method.
namespace carmine::net {

enum class Tag : std::uint8_t { Nil, False, True, Integer, Float, Vector, Text, Symbol, Bytes, Array, Hash };

/// One value, or the head of a collection.
struct Token {
    Tag tag = Tag::Nil;
    /// Of an Array it is the count of the values that follow, and of a Hash the count of pairs.
    std::int64_t integer = 0;
    double number = 0;
    Vec3 vector{0};
    std::string_view text;
};

void write_token(std::string& out, const Token& token);
/// Takes one off the front of `bytes`. Nothing if it is cut short or ill-formed. It never allocates.
std::optional<Token> read_token(std::string_view& bytes);

/// Whether the bytes are exactly one value within the limits.
bool is_value(std::string_view bytes);

} // namespace carmine::net
