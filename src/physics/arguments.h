#pragma once

#include <string_view>

#include "core/error.h"
#include "core/math.h"
#include "core/text.h"

namespace carmine::sim {

/// Gives `value` back, or throws ArgumentError.
inline Vec3 finite(std::string_view what, const Vec3& value) {
    if (!is_finite(value)) {
        throw ArgumentError(concat(what, " must be finite, not (", value.x, ", ", value.y, ", ", value.z, ")"));
    }
    return value;
}

} // namespace carmine::sim
