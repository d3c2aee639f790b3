#include "net/wire.h"

#include <array>

#include "core/unicode.h"
#include "net/bytes.h"
#include "net/limits.h"

namespace carmine::net {

namespace {

/// The bytes that always follow a tag.
std::size_t head_size(Tag tag) {
    switch (tag) {
    case Tag::Nil:
    case Tag::False:
    case Tag::True: return 0;
    case Tag::Integer:
    case Tag::Float: return 8;
    case Tag::Vector: return 24;
    default: return 4;
    }
}

bool skip_value(std::string_view& bytes, int depth) {
    const std::optional<Token> token = read_token(bytes);
    if (!token || (token->tag != Tag::Array && token->tag != Tag::Hash)) {
        return token.has_value();
    }
    if (depth == kMostNesting) {
        return false;
    }
    for (std::int64_t left = token->integer * (token->tag == Tag::Hash ? 2 : 1); left > 0; --left) {
        if (!skip_value(bytes, depth + 1)) {
            return false;
        }
    }
    return true;
}

} // namespace

void write_token(std::string& out, const Token& token) {
    put(out, token.tag);
    switch (token.tag) {
    case Tag::Nil:
    case Tag::False:
    case Tag::True: break;
    case Tag::Integer: put(out, token.integer); break;
    case Tag::Float: put(out, token.number); break;
    case Tag::Vector: put(out, std::array{token.vector.x, token.vector.y, token.vector.z}); break;
    case Tag::Array:
    case Tag::Hash: put(out, static_cast<std::uint32_t>(token.integer)); break;
    default: put(out, static_cast<std::uint32_t>(token.text.size())); out += token.text;
    }
}

std::optional<Token> read_token(std::string_view& bytes) {
    if (bytes.empty() || static_cast<std::uint8_t>(bytes.front()) > static_cast<std::uint8_t>(Tag::Hash)) {
        return std::nullopt;
    }
    Token token{.tag = take<Tag>(bytes)};
    if (bytes.size() < head_size(token.tag)) {
        return std::nullopt;
    }
    switch (token.tag) {
    case Tag::Nil:
    case Tag::False:
    case Tag::True: return token;
    case Tag::Integer: token.integer = take<std::int64_t>(bytes); return token;
    case Tag::Float: token.number = take<double>(bytes); return token;
    case Tag::Vector:
        token.vector = {take<double>(bytes), take<double>(bytes), take<double>(bytes)};
        return is_finite(token.vector) ? std::optional(token) : std::nullopt;
    default: break;
    }
    // Whatever is counted takes at least a byte, so a count cannot make a reader reserve much.
    const auto count = take<std::uint32_t>(bytes);
    if (count > bytes.size()) {
        return std::nullopt;
    }
    if (token.tag == Tag::Array || token.tag == Tag::Hash) {
        token.integer = count;
        return token;
    }
    token.text = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return token.tag == Tag::Bytes || is_utf8(token.text) ? std::optional(token) : std::nullopt;
}

bool is_value(std::string_view bytes) {
    return bytes.size() <= kMostMessageBytes && skip_value(bytes, 0) && bytes.empty();
}

} // namespace carmine::net
