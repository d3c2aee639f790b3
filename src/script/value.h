#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/error.h"

namespace carmine {

/// Any Ruby value. The collector sees one only while it is on the stack, or after ruby::pin.
enum class Value : std::uintptr_t {};

/// A Ruby exception or `throw` on its way through C++ frames. Ruby still holds the details.
struct RubyJump {
    int tag;
};

/// A value of the wrong class. Scripts see it as TypeError.
class TypeError : public Error {
public:
    using Error::Error;
};

/// Ruby's C interface without its longjmp: where Ruby raises, these throw RubyJump.
namespace ruby {

Value nil();
bool is_nil(Value value);
/// For a message: `nil`, `"abc"`, `3.5`, `an Array`. Runs none of the game's code.
std::string describe(Value value);
[[noreturn]] void refuse(std::string_view expected, Value value);

/// Keeps a value alive and in place for good.
Value pin(Value value);
/// Carmine::NAME, private or not.
Value constant(const char* name);
Value call(Value receiver, const char* method, std::initializer_list<Value> arguments = {});
/// `name` begins with @.
Value instance_variable(Value object, const char* name);
bool is_a(Value value, Value klass);

Value new_array(std::size_t capacity);
void push(Value array, Value element);
/// Throws TypeError unless it is an Array.
std::size_t length(Value array);
Value element(Value array, std::size_t index);

/// A frozen String that is shared by all who ask for the same text.
Value interned(std::string_view text);
Value symbol(std::string_view name);
/// The bytes of a String or Symbol, valid until Ruby next runs or allocates.
std::string_view text_of(Value value);

} // namespace ruby

} // namespace carmine
