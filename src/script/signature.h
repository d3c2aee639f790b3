#pragma once

#include <type_traits>

#include "script/convert.h"
#include "script/type_name.h"

namespace carmine {

/// What Convert<Type> takes from Ruby and gives to it, in RBS. Each Convert needs one. Aliases are those of sig/.
template <class Type>
struct Rbs;

template <TypeName Takes, TypeName Gives = Takes>
struct RbsOf {
    static constexpr auto kTakes = Takes;
    static constexpr auto kGives = Gives;
};

// clang-format off
template <> struct Rbs<void> : RbsOf<"void"> {};
template <> struct Rbs<Value> : RbsOf<"untyped"> {};
template <> struct Rbs<Json> : RbsOf<"untyped"> {};
template <> struct Rbs<bool> : RbsOf<"boolish", "bool"> {};
template <> struct Rbs<int> : RbsOf<"Integer"> {};
template <> struct Rbs<std::int64_t> : RbsOf<"Integer"> {};
template <> struct Rbs<double> : RbsOf<"Numeric", "Float"> {};
template <> struct Rbs<std::string> : RbsOf<"name", "String"> {};
template <> struct Rbs<std::string_view> : RbsOf<"name", "String"> {};
template <> struct Rbs<Vec3> : RbsOf<"vector", "Vector3"> {};
template <> struct Rbs<Color> : RbsOf<"color", "[Integer, Integer, Integer, Integer]"> {};
template <> struct Rbs<Handle> : RbsOf<"handle", "Integer"> {};
template <> struct Rbs<ObjectId> : RbsOf<"GameObject"> {};
// clang-format on

template <class Type>
struct Rbs<std::optional<Type>> : RbsOf<joined<Rbs<Type>::kTakes, "?">(), joined<Rbs<Type>::kGives, "?">()> {};

template <class Type>
struct Rbs<std::vector<Type>>
    : RbsOf<joined<"Array[", Rbs<Type>::kTakes, "]">(), joined<"Array[", Rbs<Type>::kGives, "]">()> {};

template <class... Types>
struct Rbs<std::tuple<Types...>> : RbsOf<joined<"[", listed_types<Rbs<Types>::kGives...>(), "]">()> {};

/// Converts as `Type` does, and has another type in RBS: `Typed<"Hash[Symbol, untyped]">`. Nothing checks it in a game.
/// Put a union in parentheses.
template <TypeName Name, class Type = Value>
struct Typed {
    Typed(Type given) : value(given) {}
    operator Type() const { return value; }

    Type value;
};

template <TypeName Name, class Type>
struct Convert<Typed<Name, Type>> {
    static Typed<Name, Type> from(Value value) { return from_ruby<Type>(value); }
    static Value to(Typed<Name, Type> typed) { return to_ruby(typed.value); }
};

template <TypeName Name, class Type>
struct Rbs<Typed<Name, Type>> : RbsOf<Name> {};

namespace detail {

/// An ObjectId by itself may be kNoObject, which is nil. One in a list never is.
template <class Result>
using RbsOfResult = Rbs<std::conditional_t<std::is_same_v<Result, ObjectId>, std::optional<ObjectId>, Result>>;

/// One copy of each text serves all functions that have it, with no padding between.
template <TypeName Text>
alignas(1) inline constexpr auto kStored = Text;

} // namespace detail

/// Such as "(handle, Numeric) -> void".
template <class Result, class... Arguments>
consteval const char* signature_of() {
    constexpr auto kArguments = listed_types<Rbs<Arguments>::kTakes...>();
    return detail::kStored<joined<"(", kArguments, ") -> ", detail::RbsOfResult<Result>::kGives>()>.letters.data();
}

} // namespace carmine
