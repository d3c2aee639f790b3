layout(location = 0) in vec4 position_and_uv;
layout(location = 1) in vec4 color;

uniform vec2 pixel_size;

out vec2 uv;
out vec4 tint;

void main() {
    uv = position_and_uv.zw;
    tint = vec4(color.rgb * color.a, color.a);
    gl_Position = vec4(position_and_uv.xy * pixel_size + vec2(-1.0, 1.0), 0.0, 1.0);
}
