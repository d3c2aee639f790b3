#pragma once

#include "core/math.h"
#include "world/optics.h"

namespace carmine {

struct Box;
class World;

/// A camera that is not an object.
struct Viewpoint {
    Vec3 position{0, 2, 10};
    Quat rotation = kNoRotation;
    Lens lens;
};

/// Around every mesh that is shown.
Box shown_bounds(const World& world);

/// Sees all of a box that is not empty, from the front and a little to the right and above.
Viewpoint frame(const Box& box, double aspect);

} // namespace carmine
