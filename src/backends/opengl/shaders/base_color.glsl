uniform vec4 base_color_factor;
uniform float alpha_cutoff;

#ifdef UVS
in vec4 uvs;

// For each of a material's maps, two rows that take both sets of UVs to the map's own, and an offset.
uniform vec4 uv_transforms[15];

vec2 map_uv(int map) {
    return vec2(dot(uv_transforms[map * 3], uvs), dot(uv_transforms[map * 3 + 1], uvs)) + uv_transforms[map * 3 + 2].xy;
}
#endif
#ifdef VERTEX_COLORS
in vec4 paint;
#endif

uniform sampler2D base_color_map;

vec4 base_color() {
    vec4 color = base_color_factor;
#ifdef BASE_COLOR_MAP
    color *= texture(base_color_map, map_uv(0));
#endif
#ifdef VERTEX_COLORS
    color *= paint;
#endif
    return color;
}
