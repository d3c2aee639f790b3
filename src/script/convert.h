#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/color.h"
#include "core/json.h"
#include "core/math.h"
#include "core/object_id.h"
#include "script/flonum.h"
#include "script/value.h"

namespace carmine {

/// A living object as the Integer that its GameObject holds. Quicker than ObjectId, which is the GameObject itself.
struct Handle {
    ObjectId id;
};

/// How a type crosses between Ruby and C++. `from` throws TypeError or ArgumentError for a value that does not fit.
template <class Type>
struct Convert {
    static Type from(Value value);
    static Value to(const Type& value);
};

// Defined in convert.cpp and convert_json.cpp.
// clang-format off
template <> bool Convert<bool>::from(Value value);
template <> Value Convert<bool>::to(const bool& value);
template <> int Convert<int>::from(Value value);
template <> Value Convert<int>::to(const int& value);
template <> std::int64_t Convert<std::int64_t>::from(Value value);
template <> Value Convert<std::int64_t>::to(const std::int64_t& value);
template <> std::string Convert<std::string>::from(Value value);
template <> Value Convert<std::string>::to(const std::string& value);
/// As an argument it lasts until Ruby next runs or allocates. As a result it is an interned, frozen String.
template <> std::string_view Convert<std::string_view>::from(Value value);
template <> Value Convert<std::string_view>::to(const std::string_view& value);
template <> Vec3 Convert<Vec3>::from(Value value);
template <> Value Convert<Vec3>::to(const Vec3& value);
/// As a result it is [r, g, b, a].
template <> Color Convert<Color>::from(Value value);
template <> Value Convert<Color>::to(const Color& value);
template <> ObjectId Convert<ObjectId>::from(Value value);
template <> Value Convert<ObjectId>::to(const ObjectId& value);
/// Its `from` is in binding.h.
template <> Value Convert<Handle>::to(const Handle& value);
/// Keys become Strings, and so do Symbols.
template <> Json Convert<Json>::from(Value value);
template <> Value Convert<Json>::to(const Json& value);
// clang-format on

template <>
struct Convert<double> {
    static double from(Value value) { return flonum::holds(value) ? flonum::unpack(value) : from_other(value); }
    static Value to(double value) {
        // Not const, since GCC would then pass it through memory, which takes longer than the rest of an accessor.
        std::optional<Value> packed = flonum::pack(value);
        return packed ? *packed : allocate(value);
    }

private:
    static double from_other(Value value);
    static Value allocate(double value);
};

template <class Type>
Value to_ruby(const Type& value) {
    return Convert<Type>::to(value);
}

template <class Type>
[[gnu::always_inline]] inline Type from_ruby(Value value) {
    return Convert<Type>::from(value);
}

template <>
struct Convert<Value> {
    static Value from(Value value) { return value; }
    static Value to(Value value) { return value; }
};

template <class Type>
struct Convert<std::optional<Type>> {
    static std::optional<Type> from(Value value) {
        return ruby::is_nil(value) ? std::nullopt : std::optional<Type>(from_ruby<Type>(value));
    }
    static Value to(const std::optional<Type>& value) { return value ? to_ruby(*value) : ruby::nil(); }
};

template <class Type>
struct Convert<std::vector<Type>> {
    static std::vector<Type> from(Value array) {
        std::vector<Type> values;
        values.reserve(ruby::length(array));
        for (std::size_t i = 0; i < ruby::length(array); ++i) {
            values.push_back(from_ruby<Type>(ruby::element(array, i)));
        }
        return values;
    }
    static Value to(const std::vector<Type>& values) {
        const Value array = ruby::new_array(values.size());
        for (const Type& value : values) {
            ruby::push(array, to_ruby(value));
        }
        return array;
    }
};

template <class... Types>
struct Convert<std::tuple<Types...>> {
    static Value to(const std::tuple<Types...>& values) {
        const Value array = ruby::new_array(sizeof...(Types));
        std::apply([&](const auto&... value) { (ruby::push(array, to_ruby(value)), ...); }, values);
        return array;
    }
};

} // namespace carmine
