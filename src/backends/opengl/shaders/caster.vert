#include "vertex.glsl"

uniform mat4 cascade_matrix;

void main() {
    pass_surface();
    gl_Position = cascade_matrix * vec4(placed_position(), 1.0);
}
