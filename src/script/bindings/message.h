#pragma once

#include <string>
#include <string_view>

#include "script/value.h"

namespace carmine {

/// Runs none of the game's code. Throws TypeError or ArgumentError for what a message cannot carry.
std::string encode_message(Value value);
/// Throws ArgumentError unless the bytes pass net::is_value.
Value decode_message(std::string_view bytes);

} // namespace carmine
