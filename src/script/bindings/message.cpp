#include "script/bindings/message.h"

#include "core/text.h"
#include "core/unicode.h"
#include "net/limits.h"
#include "net/wire.h"
#include "script/convert.h"
#include "script/protect.h"

#include <ruby/encoding.h>

namespace carmine {

namespace {

using net::Tag;
using net::Token;
using ruby::protect;
using ruby::raw;

Token text_token(Value value) {
    const bool symbol = SYMBOL_P(raw(value));
    if (!symbol && RB_ENCODING_IS_ASCII8BIT(raw(value))) {
        return {.tag = Tag::Bytes, .text = ruby::text_of(value)};
    }
    const std::string_view text = ruby::text_of(protect(
        [&] { return rb_str_conv_enc(symbol ? rb_sym2str(raw(value)) : raw(value), nullptr, rb_utf8_encoding()); }));
    if (!is_utf8(text)) {
        throw ArgumentError("text in a message must be valid UTF-8; use `.b` to send bytes");
    }
    return {.tag = symbol ? Tag::Symbol : Tag::Text, .text = text};
}

Token integer_token(Value value) {
    const bool fits =
        FIXNUM_P(raw(value)) || RTEST(raw(protect([&] {
            const VALUE above = rb_big_cmp(raw(value), LL2NUM(INT64_MAX));
            return above != INT2FIX(1) && rb_big_cmp(raw(value), LL2NUM(INT64_MIN)) != INT2FIX(-1) ? Qtrue : Qfalse;
        })));
    if (!fits) {
        throw ArgumentError("an Integer in a message must fit in 64 bits");
    }
    return {.tag = Tag::Integer, .integer = NUM2LL(raw(value))};
}

Token token_of(Value value) {
    switch (rb_type(raw(value))) {
    case T_NIL: return {.tag = Tag::Nil};
    case T_FALSE: return {.tag = Tag::False};
    case T_TRUE: return {.tag = Tag::True};
    case T_FIXNUM:
    case T_BIGNUM: return integer_token(value);
    case T_FLOAT:
    case T_RATIONAL: return {.tag = Tag::Float, .number = from_ruby<double>(value)};
    case T_STRING:
    case T_SYMBOL: return text_token(value);
    case T_ARRAY: return {.tag = Tag::Array, .integer = RARRAY_LEN(raw(value))};
    case T_HASH: return {.tag = Tag::Hash, .integer = static_cast<std::int64_t>(RHASH_SIZE(raw(value)))};
    default: break;
    }
    if (!ruby::is_a(value, ruby::constant("Vector3"))) {
        throw TypeError(
            concat("a message carries numbers, text, Symbols, true, false, nil, Vector3s, Arrays and Hashes, not ",
                   ruby::describe(value)));
    }
    const Vec3 vector = from_ruby<Vec3>(value);
    if (!is_finite(vector)) {
        throw ArgumentError("a Vector3 in a message must be finite");
    }
    return {.tag = Tag::Vector, .vector = vector};
}

/// Keys and values by turns.
Value flattened(Value hash) {
    return protect([&] {
        const VALUE items = rb_ary_new();
        const auto add = [](VALUE key, VALUE item, VALUE all) -> int {
            rb_ary_push(rb_ary_push(all, key), item);
            return ST_CONTINUE;
        };
        rb_hash_foreach(raw(hash), add, items);
        return items;
    });
}

void encode(std::string& out, Value value, int depth) {
    const Token token = token_of(value);
    net::write_token(out, token);
    if (out.size() > net::kMostMessageBytes) {
        throw ArgumentError(concat("the message is too large: the most is ", net::kMostMessageBytes / 1024, " KiB"));
    }
    if (token.tag != Tag::Array && token.tag != Tag::Hash) {
        return;
    }
    if (depth == net::kMostNesting) {
        throw ArgumentError(
            concat("the message is nested too deep, or holds itself: the most is ", depth - 1, " levels"));
    }
    const Value items = token.tag == Tag::Hash ? flattened(value) : value;
    for (std::size_t i = 0; i < ruby::length(items); ++i) {
        encode(out, ruby::element(items, i), depth + 1);
    }
}

Value decode(std::string_view& bytes) {
    const Token token = net::read_token(bytes).value_or(Token{});
    const char* text = token.text.data();
    const auto size = static_cast<long>(token.text.size());
    switch (token.tag) {
    case Tag::Nil: return ruby::nil();
    case Tag::False: return to_ruby(false);
    case Tag::True: return to_ruby(true);
    case Tag::Integer: return protect([&] { return LL2NUM(token.integer); });
    case Tag::Float: return to_ruby(token.number);
    case Tag::Vector: return to_ruby(token.vector);
    case Tag::Text: return protect([&] { return rb_utf8_str_new(text, size); });
    // Ruby collects a Symbol that is made in this way.
    case Tag::Symbol: return protect([&] { return rb_str_intern(rb_utf8_str_new(text, size)); });
    case Tag::Bytes: return protect([&] { return rb_str_new(text, size); });
    default: break;
    }
    const Value collection =
        token.tag == Tag::Hash ? protect([] { return rb_hash_new(); }) : ruby::new_array(token.integer);
    for (std::int64_t i = 0; i < token.integer; ++i) {
        const Value first = decode(bytes);
        if (token.tag == Tag::Hash) {
            const Value second = decode(bytes);
            protect([&] { return rb_hash_aset(raw(collection), raw(first), raw(second)); });
        } else {
            ruby::push(collection, first);
        }
    }
    return collection;
}

} // namespace

std::string encode_message(Value value) {
    std::string bytes;
    encode(bytes, value, 0);
    return bytes;
}

Value decode_message(std::string_view bytes) {
    if (!net::is_value(bytes)) {
        throw ArgumentError("the message is ill-formed");
    }
    return decode(bytes);
}

} // namespace carmine
