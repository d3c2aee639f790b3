#include "frame.glsl"

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec4 vertex_color;

flat out vec4 color;

void main() {
    color = vertex_color;
    gl_Position = clip_matrix * vec4(vertex_position, 1.0);
}
