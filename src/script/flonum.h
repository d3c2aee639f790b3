#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "script/value.h"

/// Ruby keeps zero and every Float from about 1e-77 to 1e77 in the value itself: the double turned left by three bits,
/// with a tag in place of two exponent bits that the third implies. Converting here spares each accessor a call into
/// libruby. RubyVm checks at start that Ruby agrees.
namespace carmine::flonum {

constexpr std::uintptr_t kTagMask = 3;
constexpr std::uintptr_t kTag = 2;
constexpr std::uintptr_t kZero = (std::uintptr_t{1} << 63U) | kTag;

inline std::optional<Value> pack(double number) {
    const auto bits = std::bit_cast<std::uintptr_t>(number);
    const std::uintptr_t exponent_top = (bits >> 60U) & 7U;
    const std::uintptr_t packed = (std::rotl(bits, 3) & ~kTagMask) | kTag;
    if ((exponent_top == 3 || exponent_top == 4) && packed != kZero) {
        return Value{packed};
    }
    return bits == 0 ? std::optional(Value{kZero}) : std::nullopt;
}

inline bool holds(Value value) { return (static_cast<std::uintptr_t>(value) & kTagMask) == kTag; }

inline double unpack(Value value) {
    const auto packed = static_cast<std::uintptr_t>(value);
    const std::uintptr_t implied = (packed >> 63U) != 0 ? 1 : 2;
    return packed == kZero ? 0 : std::bit_cast<double>(std::rotr((packed & ~kTagMask) | implied, 3));
}

} // namespace carmine::flonum
