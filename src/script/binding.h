#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "script/convert.h"
#include "script/services.h"
#include "script/signature.h"
#include "world/world.h"

namespace carmine {

/// The first argument of bound functions. Ruby's C functions carry no closure, and a process has one Ruby.
template <class Context>
inline Context* context = nullptr;

namespace detail {
[[noreturn]] void refuse_handle(Value value);
} // namespace detail

template <>
[[gnu::always_inline]] inline Handle Convert<Handle>::from(Value value) {
    // Ruby holds a small Integer shifted left, with its lowest bit set.
    const auto bits = static_cast<std::uint64_t>(value);
    const ObjectId id{bits >> 1U};
    if ((bits & 1U) == 0 || !context<Services>->world.alive(id)) {
        detail::refuse_handle(value);
    }
    return {id};
}

namespace detail {

/// What Ruby must do once no C++ destructor is left to skip: raise `exception`, or else go on with a jump.
struct Escape {
    Value exception;
    int tag;
};

/// Call only inside a catch block.
Escape current_escape() noexcept;
[[noreturn]] void escape(Escape escape);

/// The part of the main stack in which there is room enough.
inline std::uintptr_t roomy_stack_start = 0;
inline std::uintptr_t roomy_stack_size = 0;
/// Raises SystemStackError if the stack of this thread or Fiber is nearly used up.
void check_stack();

template <class>
using AsValue = Value;

template <auto Function, class Result, class Context, class... Arguments>
Value invoke(Value /*self*/, AsValue<Arguments>... arguments) {
    // A function that cannot throw needs little stack, and must work when little is left.
    if constexpr (!std::is_nothrow_invocable_v<decltype(Function), Context&, Arguments...>) {
        if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - roomy_stack_start > roomy_stack_size) {
            check_stack();
        }
    }
    Escape pending{};
    try {
        Context& first = *context<std::remove_const_t<Context>>;
        if constexpr (std::is_void_v<Result>) {
            Function(first, from_ruby<std::remove_cvref_t<Arguments>>(arguments)...);
            return ruby::nil();
        } else {
            return to_ruby(Function(first, from_ruby<std::remove_cvref_t<Arguments>>(arguments)...));
        }
    } catch (...) {
        pending = current_escape();
    }
    escape(pending);
}

} // namespace detail

/// Defines the functions of Carmine::Native. No C++ exception crosses Ruby, and no Ruby exception a destructor.
class Binder {
public:
    struct Entry {
        const char* name;
        /// In RBS.
        const char* signature;
    };

    /// Only lists the functions, and needs no Ruby.
    Binder() = default;
    explicit Binder(Value native) : native_(native) {}

    /// `Function` takes Services& and then Ruby's arguments, of the types in script/convert.h.
    /// `name` is a literal. Ruby must not call one that has over five arguments with a splat, which crashes YJIT
    /// in Ruby 4.0.
    template <auto Function>
    void define(const char* name) {
        define_as<Function>(name, Function);
    }

    const std::vector<Entry>& functions() const { return functions_; }

private:
    using AnyFunction = void (*)();

    template <auto Function, class Result, class Context, class... Arguments>
    void define_as(const char* name, Result (* /*function*/)(Context&, Arguments...)) {
        add({name, signature_of<Result, std::remove_cvref_t<Arguments>...>()},
            reinterpret_cast<AnyFunction>(&detail::invoke<Function, Result, Context, Arguments...>),
            sizeof...(Arguments));
    }

    void add(Entry entry, AnyFunction function, int arity);

    std::optional<Value> native_;
    std::vector<Entry> functions_;
};

} // namespace carmine
