#pragma once

#include "draw/lines.h"
#include "draw/particles.h"
#include "draw/scatter.h"

namespace carmine {

/// What is drawn in the world without being an object of it.
struct Effects {
    Scatter scatter;
    Particles particles;
    Lines lines;
};

} // namespace carmine
