#pragma once

#include <span>

#include "arcade/box.h"

namespace carmine {

/// How far something is moved.
struct Shift {
    double x = 0;
    double y = 0;
};

/// What takes a box that has just `travelled` out of the solids: x is settled first and then y, so that it slides.
/// One that was inside a solid already leaves by the shortest way.
Shift push_out(const Box2& box, Shift travelled, std::span<const Box2> solids);

} // namespace carmine
