#pragma once

#include <span>

#include "backends/opengl/gl.h"

namespace carmine {

struct LineEnd;
struct SceneList;

/// Draws a scene's lines over its meshes.
class LinePass {
public:
    explicit LinePass(const Gl& gl);

    /// Needs the frame's block bound and depth testing on, and leaves that off.
    void draw(const SceneList& scene);

private:
    void draw(std::span<const LineEnd> ends);

    const Gl& gl_;
    Program program_{gl_, "line.vert", "line.frag"};
    GlVertexArray layout_{gl_};
    GlBuffer ends_{gl_};
};

} // namespace carmine
