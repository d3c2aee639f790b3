uniform sampler2DArrayShadow shadow_maps;

// How much of the sun reaches a point, from 0 to 1.
float sunshine(vec3 point, vec3 normal) {
    float depth = -dot(point, eye_axes[2]);
    bvec3 past = greaterThan(vec3(depth), cascade_ends.xyz);
    vec4 cube = past.z ? cascade_cubes[3] : past.y ? cascade_cubes[2] : past.x ? cascade_cubes[1] : cascade_cubes[0];
    float layer = dot(vec3(past), vec3(1.0));
    float texel = shadow_map.x;

    // Looking from a little above the surface keeps it from shading itself.
    vec3 lifted = point + normal * (cube.w * texel * 2.5);
    vec3 spot = (lifted * sun_axes - cube.xyz) * (vec3(0.5, 0.5, -0.5) / cube.w) + 0.5;
    spot.z -= texel * 0.5;

#ifdef SOFT_SHADOWS
    float light = 0.0;
    const vec2 taps[4] = vec2[](vec2(0.4, 0.9), vec2(0.9, -0.4), vec2(-0.4, -0.9), vec2(-0.9, 0.4));
    for (int tap = 0; tap < 4; ++tap) {
        light += texture(shadow_maps, vec4(spot.xy + taps[tap] * texel, layer, spot.z)) * 0.25;
    }
#else
    float light = texture(shadow_maps, vec4(spot.xy, layer, spot.z));
#endif
    float fading = clamp(depth / shadow_map.y * 5.0 - 4.0, 0.0, 1.0);
    return mix(light, 1.0, fading);
}
