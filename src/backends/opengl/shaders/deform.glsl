// Moves a vertex by its morph targets and joints. See Deformation in draw/scene_list.h.
#if defined(SKINNED) || defined(MORPHED)
uniform samplerBuffer deformations;
// Where this copy's begin, how many of them are morph targets, and the primitive's number of vertices.
uniform ivec3 deformation;
#endif
#ifdef MORPHED
uniform samplerBuffer displacements;
#endif
#ifdef SKINNED
layout(location = 10) in vec4 vertex_slots;
layout(location = 11) in vec4 vertex_weights;

mat3x4 slot_rows(float slot) {
    int first = deformation.x + deformation.y + 3 * int(slot);
    return mat3x4(texelFetch(deformations, first), texelFetch(deformations, first + 1),
                  texelFetch(deformations, first + 2));
}
#endif

void deform(inout vec3 point, inout vec3 normal, inout vec3 along) {
#ifdef MORPHED
    for (int i = 0; i < deformation.y; ++i) {
        vec2 target = texelFetch(deformations, deformation.x + i).xy;
        int first = 3 * (int(target.x) * deformation.z + gl_VertexID);
        point += target.y * texelFetch(displacements, first).xyz;
        normal += target.y * texelFetch(displacements, first + 1).xyz;
        along += target.y * texelFetch(displacements, first + 2).xyz;
    }
#endif
#ifdef SKINNED
    mat3x4 blend = slot_rows(vertex_slots.x) * vertex_weights.x + slot_rows(vertex_slots.y) * vertex_weights.y +
                   slot_rows(vertex_slots.z) * vertex_weights.z + slot_rows(vertex_slots.w) * vertex_weights.w;
    mat3 rows = mat3(blend);
    point = vec4(point, 1.0) * blend;
    normal = normal * mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    along = along * rows;
#endif
}
