#include "draw/scene_composer.h"

#include <algorithm>
#include <cmath>

#include "draw/eye.h"
#include "draw/lighting.h"
#include "world/parts.h"
#include "world/world.h"

namespace carmine {

namespace {

/// An orthographic camera would see one point of the sky, so it is shown this much of it.
constexpr float kOrthographicSky = 0.4F;

/// An object's own tint, or else that of a group it is in: an ancestor with no mesh for the tint to be meant for.
glm::vec4 tint_of(const World& world, ObjectId id) {
    std::optional<Color> tint = world.tint(id);
    for (ObjectId above = world.parent(id); !tint && above != kNoObject; above = world.parent(above)) {
        if (!world.parts().meshes.contains(above)) {
            tint = world.tint(above);
        }
    }
    return tint ? glm::vec4(srgb_to_linear(tint->r), srgb_to_linear(tint->g), srgb_to_linear(tint->b), tint->a / 255.0F)
                : glm::vec4(1);
}

/// Draws the clipping planes in around what is seen, since depth is only as exact as they are close.
void tighten(Eye& eye, const Spread& spread) {
    if (spread.farthest <= 0) {
        return;
    }
    const double nearest_depth = spread.nearest / (eye.orthographic ? 1 : std::hypot(1, glm::length(eye.half_size)));
    eye.near = std::max(eye.near, nearest_depth * 0.9);
    eye.far = std::min(eye.far, std::max(spread.farthest, eye.near) * 2);
}

} // namespace

void SceneComposer::compose(Eye eye, double behind, SceneList& scene) {
    batcher_.begin(eye.position);
    add_objects(behind);
    if (batcher_.empty()) {
        scene = {};
        return;
    }
    scene.present = true;
    lighting_.compose(eye, behind, scene);
    const Spread spread = batcher_.batch_seen(eye, scene);
    scene.sun.cascades.clear();
    if (scene.sun.light != glm::vec3(0)) {
        scene.sun.cascades = fit_cascades(eye, spread, scene.sun.axes);
        batcher_.batch_casters(scene);
    }

    tighten(eye, spread);
    scene.clip_matrix = eye.clip_matrix();
    scene.eye_axes = eye.axes;
    scene.orthographic = eye.orthographic;
    scene.sky_half_size = eye.orthographic ? glm::vec2(kOrthographicSky) : glm::vec2(eye.half_size);
}

void SceneComposer::add_objects(double behind) {
    // The storage runs newest first. Oldest first lets the newer of two coinciding faces win.
    for (const auto& [id, mesh] : world_.parts().meshes.reach()) {
        if (world_.shown(id)) {
            batcher_.add(mesh, world_.drawn_matrix(id, behind), tint_of(world_, id));
        }
    }
}

} // namespace carmine
