// Everything here is sRGB, multiplied by its alpha.
in vec2 uv;
in vec4 tint;

uniform sampler2D picture;

out vec4 result;

void main() {
    result = texture(picture, uv) * tint;
}
