#pragma once

#include <cstdint>
#include <string_view>
#include <tuple>
#include <vector>

namespace carmine {

/// By name: the address of each function that machine code may call, and each offset that it may use.
std::vector<std::tuple<std::string_view, std::int64_t>> jit_symbols();

} // namespace carmine
