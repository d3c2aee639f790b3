#include <nlohmann/json.hpp>

#include <cmath>

#include "core/text.h"
#include "core/unicode.h"
#include "script/convert.h"
#include "script/protect.h"

namespace carmine {

using ruby::protect;
using ruby::raw;

namespace {

/// Text that is not UTF-8 could be neither written nor shown in a message.
std::string valid_text(Value value) { return repair_utf8(ruby::text_of(value)); }

Json json_from(Value value, std::size_t depth) {
    if (depth > kDeepestJson) {
        throw ArgumentError(concat("data cannot be nested deeper than ", kDeepestJson));
    }
    switch (rb_type(raw(value))) {
    case T_NIL: return nullptr;
    case T_TRUE: return true;
    case T_FALSE: return false;
    case T_FIXNUM: return FIX2LONG(raw(value));
    case T_STRING:
    case T_SYMBOL: return valid_text(value);
    case T_ARRAY: {
        Json array = Json::array();
        for (std::size_t i = 0; i < ruby::length(value); ++i) {
            array.push_back(json_from(ruby::element(value, i), depth + 1));
        }
        return array;
    }
    case T_HASH: {
        Json object = Json::object();
        const Value pairs = ruby::call(value, "to_a");
        for (std::size_t i = 0; i < ruby::length(pairs); ++i) {
            const Value pair = ruby::element(pairs, i);
            object[valid_text(ruby::element(pair, 0))] = json_from(ruby::element(pair, 1), depth + 1);
        }
        return object;
    }
    default: break;
    }
    if (!ruby::is_a(value, Value{rb_cNumeric})) {
        ruby::refuse("a number, text, a boolean, nil, an Array or a Hash", value);
    }
    const auto number = from_ruby<double>(value);
    if (!std::isfinite(number)) {
        throw ArgumentError(concat("expected a finite number, not ", number));
    }
    return number;
}

} // namespace

template <>
Json Convert<Json>::from(Value value) {
    return json_from(value, 0);
}

template <>
Value Convert<Json>::to(const Json& value) {
    switch (value.type()) {
    case Json::value_t::boolean: return to_ruby(value.get<bool>());
    case Json::value_t::number_integer: return to_ruby(value.get<std::int64_t>());
    case Json::value_t::number_float: return to_ruby(value.get<double>());
    case Json::value_t::string: return to_ruby(value.get_ref<const std::string&>());
    case Json::value_t::number_unsigned: {
        const auto number = value.get<std::uint64_t>();
        return protect([&] { return ULONG2NUM(number); });
    }
    case Json::value_t::array: {
        const Value array = ruby::new_array(value.size());
        for (const Json& element : value) {
            ruby::push(array, to(element));
        }
        return array;
    }
    case Json::value_t::object: {
        const Value hash = protect([] { return rb_hash_new(); });
        for (const auto& [key, element] : value.get_ref<const Json::object_t&>()) {
            const Value name = ruby::interned(key);
            const Value converted = to(element);
            protect([&] { return rb_hash_aset(raw(hash), raw(name), raw(converted)); });
        }
        return hash;
    }
    default: return ruby::nil();
    }
}

} // namespace carmine
