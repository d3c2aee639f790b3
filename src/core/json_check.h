#pragma once

#include <string>
#include <string_view>

namespace carmine {

/// Throws like parse_json, but builds nothing.
void check_json(std::string_view text, const std::string& file);

} // namespace carmine
