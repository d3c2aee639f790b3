#pragma once

#include <map>

#include "backends/opengl/gl.h"
#include "backends/opengl/gpu_cache.h"
#include "backends/opengl/quality.h"
#include "world/material.h"

namespace carmine {

/// The images of materials, on the GPU.
class GpuTextures {
public:
    GpuTextures(const Gl& gl, const Quality& quality) : gl_(gl), quality_(quality) {}

    /// Binds a texture that has an image, with its sampler. An sRGB one reads as linear.
    void bind(GLuint unit, const Texture& texture, bool srgb);
    void sweep();

private:
    GlTexture upload(const Image& image, bool srgb) const;
    GLuint sampler(const Sampler& settings);

    const Gl& gl_;
    Quality quality_;
    GpuCache<Image, GlTexture> colors_;
    GpuCache<Image, GlTexture> data_;
    std::map<Sampler, GlSampler> samplers_;
};

} // namespace carmine
