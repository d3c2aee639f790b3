#pragma once

#include <array>
#include <optional>

#include "backends/opengl/frame_block.h"
#include "backends/opengl/gpu_meshes.h"
#include "backends/opengl/material_shaders.h"
#include "backends/opengl/render_target.h"
#include "backends/opengl/shadow_pass.h"

namespace carmine {

struct DrawList;

/// Draws the 3D part of a picture: shadows, opaque meshes, the sky, then blended meshes.
class ScenePass {
public:
    explicit ScenePass(const Gl& gl) : gl_(gl) {}

    /// Fills a framebuffer, clearing to OpenGL's clear colour where the list has a background.
    /// Leaves depth testing, culling and blending off, and no sampler bound.
    void draw(const DrawList& list, GLuint framebuffer);
    /// Frees the copies of meshes and images that are gone.
    void sweep();

private:
    void draw_opaque(const SceneList& scene);
    void draw_sky(const SceneList& scene);
    void draw_blended(const SceneList& scene);
    /// Sets up for a batch, and gives its material.
    const Material& prepare(const Batch& batch, const SceneList& scene);
    void restore_state() const;

    const Gl& gl_;
    Quality quality_ = Quality::of(gl_);
    RenderTarget target_{gl_, {.depth = true, .samples = quality_.samples}};
    RenderTarget resolved_{gl_, {}};
    FrameBlock frame_{gl_};
    GpuMeshes meshes_{gl_};
    MaterialShaders materials_{gl_, quality_};
    ShadowPass shadows_{gl_, quality_.shadow_texels};
    /// Without haze, and with it.
    std::array<std::optional<Program>, 2> skies_;
    GlVertexArray no_vertices_{gl_};
};

} // namespace carmine
