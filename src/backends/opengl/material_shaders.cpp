#include "backends/opengl/material_shaders.h"

#include <glm/matrix.hpp>

#include <array>
#include <string>

#include "backends/opengl/gpu_meshes.h"
#include "core/text.h"
#include "draw/scene/scene_list.h"
#include "world/mesh.h"

namespace carmine {

namespace {

enum Feature : std::uint32_t {
    kBaseColorMap = 1U << 0U,
    kMetallicRoughnessMap = 1U << 1U,
    kNormalMap = 1U << 2U,
    kOcclusionMap = 1U << 3U,
    kEmissiveMap = 1U << 4U,
    kUvs = 1U << 5U,
    kTangents = 1U << 6U,
    kVertexColors = 1U << 7U,
    kAlphaMask = 1U << 8U,
    kAlphaBlend = 1U << 9U,
    kLit = 1U << 10U,
    kSun = 1U << 11U,
    kSoftShadows = 1U << 12U,
    kLamps = 1U << 13U,
    kFog = 1U << 14U,
    kCaster = 1U << 15U,
    kSkinned = 1U << 16U,
    kMorphed = 1U << 17U,
};

/// As the shaders know them, in the order of their bits.
constexpr auto kFeatureNames =
    std::to_array<std::string_view>({"BASE_COLOR_MAP", "METALLIC_ROUGHNESS_MAP", "NORMAL_MAP", "OCCLUSION_MAP",
                                     "EMISSIVE_MAP", "UVS", "TANGENTS", "VERTEX_COLORS", "ALPHA_MASK", "ALPHA_BLEND",
                                     "LIT", "SUN", "SOFT_SHADOWS", "LAMPS", "FOG", "CASTER", "SKINNED", "MORPHED"});

struct Map {
    Feature feature;
    Texture Material::* texture;
    const char* uniform;
    bool srgb;
};

/// Each has the texture unit of its index, and the shaders' map_uv takes the same number.
constexpr auto kMaps = std::to_array<Map>({
    {kBaseColorMap, &Material::base_color_map, "base_color_map", true},
    {kMetallicRoughnessMap, &Material::metallic_roughness_map, "metallic_roughness_map", false},
    {kNormalMap, &Material::normal_map, "normal_map", false},
    {kOcclusionMap, &Material::occlusion_map, "occlusion_map", false},
    {kEmissiveMap, &Material::emissive_map, "emissive_map", true},
});
static_assert(kMaps.size() == MaterialShaders::kShadowUnit);

constexpr std::uint32_t when(bool condition, std::uint32_t features) { return condition ? features : 0; }

std::uint32_t base_color_features(const Primitive& primitive) {
    return when(primitive.material->base_color_map.image != nullptr, kBaseColorMap | kUvs) |
           when(!primitive.colors.empty(), kVertexColors);
}

std::string defines_of(std::uint32_t features) {
    std::string defines;
    for (std::size_t bit = 0; bit < kFeatureNames.size(); ++bit) {
        if ((features & (1U << bit)) != 0) {
            defines += concat("#define ", kFeatureNames[bit], "\n");
        }
    }
    return defines;
}

/// See uv_transforms in shaders/base_color.glsl.
std::array<glm::vec4, 3> uv_transform_of(const Texture& texture) {
    const glm::mat3 rows = glm::transpose(texture.uv_transform);
    const auto from_set = [&](const glm::vec2& row) {
        return texture.uv_set == 0 ? glm::vec4(row, 0, 0) : glm::vec4(0, 0, row);
    };
    return {from_set(rows[0]), from_set(rows[1]), glm::vec4(rows[0].z, rows[1].z, 0, 0)};
}

} // namespace

struct MaterialShaders::Variant {
    Variant(const Gl& gl, std::uint32_t features)
        : program(gl, (features & kCaster) != 0 ? "caster.vert" : "mesh.vert",
                  (features & kCaster) != 0 ? "caster.frag" : "mesh.frag", defines_of(features)) {
        program.use();
        for (std::size_t unit = 0; unit < kMaps.size(); ++unit) {
            gl.Uniform1i(program.uniform(kMaps[unit].uniform), unit);
        }
        gl.Uniform1i(program.uniform("shadow_maps"), kShadowUnit);
        gl.Uniform1i(program.uniform("deformations"), GpuMeshes::kDeformationUnit);
        gl.Uniform1i(program.uniform("displacements"), GpuMeshes::kDisplacementUnit);
    }

    Program program;
    GLint base_color = program.uniform("base_color_factor");
    GLint alpha_cutoff = program.uniform("alpha_cutoff");
    GLint surface = program.uniform("surface_factors");
    GLint emissive = program.uniform("emissive_factor");
    GLint uv_transforms = program.uniform("uv_transforms");
    GLint cascade_matrix = program.uniform("cascade_matrix");
    GLint deformation = program.uniform("deformation");
};

MaterialShaders::MaterialShaders(const Gl& gl, const Quality& quality) : gl_(gl), textures_(gl, quality) {}

MaterialShaders::~MaterialShaders() = default;

void MaterialShaders::use(const Batch& batch, const SceneList& scene, bool soft_shadows) {
    const Primitive& primitive = batch.mesh->primitives[batch.primitive];
    const Material& material = *primitive.material;
    std::uint32_t features = base_color_features(primitive) | when(scene.fog.has_value(), kFog) |
                             when(material.alpha_mode == AlphaMode::Mask, kAlphaMask) |
                             when(material.alpha_mode == AlphaMode::Blend, kAlphaBlend);
    if (!material.unlit && !primitive.normals.empty()) {
        features |= kLit | when(!scene.lamps.empty(), kLamps) |
                    when(!scene.sun.cascades.empty(), kSun | when(soft_shadows, kSoftShadows)) |
                    when(material.normal_map.image && !primitive.tangents.empty(), kTangents);
        for (const Map& map : kMaps) {
            features |= when((material.*map.texture).image != nullptr, map.feature | kUvs);
        }
    }
    const Variant& variant = use(features, batch);
    gl_.Uniform4f(variant.surface, material.metallic, material.roughness, material.normal_scale,
                  material.occlusion_strength);
    gl_.Uniform3fv(variant.emissive, 1, &material.emissive.r);
}

void MaterialShaders::use_for_shadow(const Batch& batch, const glm::mat4& cascade_matrix) {
    const Primitive& primitive = batch.mesh->primitives[batch.primitive];
    const Material& material = *primitive.material;
    const bool has_holes = material.alpha_mode != AlphaMode::Opaque;
    const Variant& variant = use(kCaster | when(has_holes, kAlphaMask | base_color_features(primitive)), batch);
    gl_.UniformMatrix4fv(variant.cascade_matrix, 1, GL_FALSE, &cascade_matrix[0].x);
}

const MaterialShaders::Variant& MaterialShaders::use(std::uint32_t features, const Batch& batch) {
    const Primitive& primitive = batch.mesh->primitives[batch.primitive];
    const Material& material = *primitive.material;
    const Deformation& deformation = batch.deformation;
    features |= when(deformation.skinned, kSkinned) |
                when(deformation.morphs > 0 && !primitive.displacements.empty(), kMorphed);
    std::unique_ptr<Variant>& variant = variants_[features];
    if (!variant) {
        variant = std::make_unique<Variant>(gl_, features);
    }
    variant->program.use();
    gl_.Uniform4fv(variant->base_color, 1, &material.base_color.r);
    gl_.Uniform1f(variant->alpha_cutoff, material.alpha_cutoff);
    if ((features & (kSkinned | kMorphed)) != 0) {
        gl_.Uniform3i(variant->deformation, deformation.first, deformation.morphs, primitive.positions.size());
    }
    if ((features & kUvs) != 0) {
        std::array<std::array<glm::vec4, 3>, kMaps.size()> transforms{};
        for (std::size_t unit = 0; unit < kMaps.size(); ++unit) {
            if (const Map& map = kMaps[unit]; (features & map.feature) != 0) {
                textures_.bind(unit, material.*map.texture, map.srgb);
                transforms[unit] = uv_transform_of(material.*map.texture);
            }
        }
        gl_.Uniform4fv(variant->uv_transforms, sizeof transforms / sizeof(glm::vec4), &transforms[0][0].x);
    }
    return *variant;
}

} // namespace carmine
