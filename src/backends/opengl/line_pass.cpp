#include "backends/opengl/line_pass.h"

#include <cstddef>

#include "draw/scene/scene_list.h"

namespace carmine {

LinePass::LinePass(const Gl& gl) : gl_(gl) {
    gl.BindVertexArray(layout_.id());
    gl.BindBuffer(GL_ARRAY_BUFFER, ends_.id());
    gl.EnableVertexAttribArray(0);
    gl.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(LineEnd), nullptr);
    gl.EnableVertexAttribArray(1);
    gl.VertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(LineEnd),
                           reinterpret_cast<const void*>(offsetof(LineEnd, color)));
}

void LinePass::draw(const SceneList& scene) {
    program_.use();
    gl_.BindVertexArray(layout_.id());
    gl_.BindBuffer(GL_ARRAY_BUFFER, ends_.id());
    // The clipping planes are fitted around the meshes, and lines may reach past them.
    gl_.Enable(GL_DEPTH_CLAMP);
    draw(scene.lines);
    gl_.Disable(GL_DEPTH_TEST);
    draw(scene.lines_on_top);
    gl_.Disable(GL_DEPTH_CLAMP);
}

void LinePass::draw(std::span<const LineEnd> ends) {
    gl_.BufferData(GL_ARRAY_BUFFER, ends.size_bytes(), ends.data(), GL_STREAM_DRAW);
    gl_.DrawArrays(GL_LINES, 0, ends.size());
}

} // namespace carmine
