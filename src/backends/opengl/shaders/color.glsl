// Leaves colours as they are up to a shoulder, then rolls off towards white without shifting their hue.
// This is the upper part of Khronos's PBR Neutral curve.
vec3 tone_map(vec3 color) {
    const float shoulder = 0.76;
    const float headroom = 1.0 - shoulder;
    float peak = max(max(color.r, color.g), max(color.b, shoulder));
    float mapped = 1.0 - headroom * headroom / (peak + headroom - shoulder);
    return mix(vec3(mapped), color * (mapped / peak), 1.0 / (0.15 * (peak - mapped) + 1.0));
}

// The curve is fitted with square roots, which cost a software renderer far less than pow.
vec3 to_srgb(vec3 color) {
    color = clamp(color, 0.0, 1.0);
    vec3 root2 = sqrt(color);
    vec3 root4 = sqrt(root2);
    vec3 curve = 0.833785 * root2 + 0.298077 * root4 - 0.055324 * color - 0.076896;
    return mix(curve, color * 12.92, lessThan(color, vec3(0.0031308)));
}
