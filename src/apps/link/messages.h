#pragma once

#include "core/diagnostics.h"
#include "core/json.h"

namespace carmine {

struct ToolEffects;

// The readers throw nlohmann::json::exception for a message of another form.

Json problem_message(const Diagnostic& problem);
Diagnostic read_problem(const Json& message);

Json write_effects(const ToolEffects& effects);
ToolEffects read_effects(const Json& written);

} // namespace carmine
