#pragma once

#include <array>
#include <cstddef>

namespace carmine {

/// A type in RBS, as text that the compiler can join and that a template can take as an argument.
template <std::size_t Length>
struct TypeName {
    constexpr TypeName() = default;
    constexpr TypeName(const char (&literal)[Length + 1]) : letters(std::to_array(literal)) {}

    /// Ends in a zero.
    std::array<char, Length + 1> letters{};
};

template <std::size_t Size>
TypeName(const char (&)[Size]) -> TypeName<Size - 1>;

template <TypeName... Parts>
consteval auto joined() {
    TypeName<((Parts.letters.size() - 1) + ... + 0)> whole;
    std::size_t end = 0;
    for (const char* part : std::array<const char*, sizeof...(Parts)>{Parts.letters.data()...}) {
        while (*part != '\0') {
            whole.letters[end++] = *part++;
        }
    }
    return whole;
}

/// With commas between.
template <TypeName First = "", TypeName... Rest>
consteval auto listed_types() {
    return joined<First, joined<", ", Rest>()...>();
}

} // namespace carmine
