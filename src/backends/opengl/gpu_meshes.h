#pragma once

#include <span>
#include <vector>

#include "backends/opengl/gl.h"
#include "backends/opengl/gpu_cache.h"

namespace carmine {

struct Batch;
struct Instance;
struct Mesh;
struct Primitive;

/// The vertices of meshes and the instances of a frame, on the GPU.
class GpuMeshes {
public:
    explicit GpuMeshes(const Gl& gl) : gl_(gl) {}

    void set_instances(std::span<const Instance> instances);
    /// Draws with whatever program and state are set.
    void draw(const Batch& batch);
    void sweep() { meshes_.sweep(); }

private:
    struct GpuPrimitive {
        GlVertexArray layout;
        std::vector<GlBuffer> buffers;
    };

    GpuPrimitive upload(const Primitive& primitive) const;

    const Gl& gl_;
    GlBuffer instances_{gl_};
    GpuCache<Mesh, std::vector<GpuPrimitive>> meshes_;
};

} // namespace carmine
