#include "runtime/tools/model_preview.h"

#include "animation/animation.h"
#include "draw/scene/box.h"
#include "draw/scene/camera_rig.h"
#include "draw/scene/framing.h"

namespace carmine {

void preview_model(const World& world, Animation& animation, CameraRig& camera) {
    constexpr int kPoses = 16;
    const double seconds = animation.play_first_clip();
    if (seconds <= 0) {
        return;
    }
    Box swept;
    for (int pose = 0; pose < kPoses; ++pose) {
        swept.include(shown_bounds(world));
        animation.advance(seconds / kPoses);
    }
    animation.clear();
    animation.play_first_clip();
    camera.show(swept);
}

} // namespace carmine
