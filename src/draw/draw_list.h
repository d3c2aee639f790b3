#pragma once

#include <optional>

#include "core/color.h"
#include "draw/extent.h"

namespace carmine {

/// One frame's picture as plain data, for a backend to carry out.
struct DrawList {
    Extent size;
    /// Without one, a 3D scene has a sky, and anything else has black.
    std::optional<Color> background;
};

} // namespace carmine
