#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <string>
#include <string_view>

namespace carmine::net {

static_assert(std::endian::native == std::endian::little, "numbers go on the wire as they lie in memory");

template <class Number>
void put(std::string& out, Number number) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Number)>>(number);
    out.append(bytes.data(), bytes.size());
}

/// Takes a number off the front of `bytes`, which must be long enough.
template <class Number>
Number take(std::string_view& bytes) {
    Number number{};
    bytes.copy(reinterpret_cast<char*>(&number), sizeof(Number));
    bytes.remove_prefix(sizeof(Number));
    return number;
}

} // namespace carmine::net
