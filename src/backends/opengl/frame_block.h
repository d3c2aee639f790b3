#pragma once

#include "backends/opengl/gl.h"

namespace carmine {

struct SceneList;

/// The uniforms that every draw of a frame shares: the block Frame in shaders/frame.glsl.
/// It is at binding 0, where a program looks unless told otherwise.
class FrameBlock {
public:
    explicit FrameBlock(const Gl& gl) : gl_(gl) {}

    void bind(const SceneList& scene, int shadow_texels);

private:
    const Gl& gl_;
    GlBuffer buffer_{gl_};
};

} // namespace carmine
