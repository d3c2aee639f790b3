#pragma once

#include "backends/opengl/gl.h"

namespace carmine {

class GpuMeshes;
class MaterialShaders;
struct Sun;

/// Draws the sun's shadow maps.
class ShadowPass {
public:
    ShadowPass(const Gl& gl, int texels);

    /// Leaves the maps bound for the materials to read.
    void draw(const Sun& sun, GpuMeshes& meshes, MaterialShaders& materials);

private:
    const Gl& gl_;
    int texels_;
    GlTexture maps_{gl_};
    GlFramebuffer framebuffer_{gl_};
};

} // namespace carmine
