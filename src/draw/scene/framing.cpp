#include "draw/scene/framing.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

#include "draw/scene/box.h"
#include "draw/scene/deformer.h"
#include "draw/scene/eye.h"
#include "world/instance_set.h"
#include "world/parts.h"
#include "world/world.h"

namespace carmine {

namespace {

constexpr double kFov = 45;
/// The share of the picture that the box may fill.
constexpr double kFill = 0.88;

} // namespace

Box shown_bounds(const World& world) {
    Box bounds;
    Deformer deformer;
    std::vector<glm::vec4> deformations;
    for (const auto& [id, mesh] : world.parts().meshes.each()) {
        if (!world.shown(id)) {
            continue;
        }
        const std::optional<PosedMesh> posed = deformer.pose(world, id, *mesh, 0, deformations);
        const auto include = [&, matrix = posed ? posed->matrix : world.matrix(id)](const Bounds& own) {
            if (const Box box = Box::around(own, matrix); is_finite(box.half())) {
                bounds.include(box);
            }
        };
        if (const auto& instance_sets = world.parts().instance_sets; instance_sets.contains(id)) {
            std::ranges::for_each(instance_sets.get(id)->cells(), include, &InstanceSet::Cell::bounds);
        } else {
            include(posed ? posed->bounds : mesh->bounds);
        }
    }
    return bounds;
}

Viewpoint frame(const Box& box, double aspect) {
    const Vec3 half = box.half();
    const double radius = glm::length(half) > 0 ? glm::length(half) : 1;
    // A landscape shows little from low down.
    const double pitch = half.y < half.z / 3 ? -35 : -22;
    Viewpoint view{.rotation = from_euler({pitch, 20, 0}),
                   .lens = {.fov = kFov, .near = std::min(0.1, radius / 20), .far = std::max(1000.0, radius * 20)}};

    const Eye eye(box.center(), view.rotation, view.lens, aspect);
    double distance = radius * 1.1;
    for (const int axis : {0, 1}) {
        for (const double sign : {-1, 1}) {
            const Vec3 aside = eye.axes[axis] * (sign / (eye.half_size[axis] * kFill));
            distance = std::max(distance, box.reach(aside - eye.forward()));
        }
    }
    view.position = box.center() - (eye.forward() * distance);
    view.lens.far = std::max(view.lens.far, distance * 2);
    return view;
}

} // namespace carmine
