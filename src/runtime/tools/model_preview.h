#pragma once

namespace carmine {

class Animation;
class CameraRig;
class World;

/// Loops a lone model's first clip, and stands back far enough to see all of it.
void preview_model(const World& world, Animation& animation, CameraRig& camera);

} // namespace carmine
