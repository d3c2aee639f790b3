#include "physics/shapes.h"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include "world/mesh.h"

namespace carmine::sim {

namespace {

/// Half the thickness that a flat or vanishing collider is given.
constexpr float kThinnest = 0.001F;
constexpr std::size_t kFewestBallFacets = 200;
constexpr std::array<float, 9> kUnstretched{1, 0, 0, 0, 1, 0, 0, 0, 1};

/// Rounded, and without the shear that only comes of rounding, so that like objects compare equal.
std::array<float, 9> rounded(const Mat3& stretch) {
    std::array<float, 9> values{};
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 3; ++row) {
            const bool noise = std::abs(stretch[column][row]) < 1e-5 * std::abs(stretch[column][column]);
            values[(column * 3) + row] = noise ? 0 : bounded(stretch[column][row], kFarthest);
        }
    }
    return values;
}

Mat3 to_matrix(const std::array<float, 9>& m) { return {m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8]}; }

bool is_sheared(const Mat3& m) {
    return m[0][1] != 0 || m[0][2] != 0 || m[1][0] != 0 || m[1][2] != 0 || m[2][0] != 0 || m[2][1] != 0;
}

JPH::AABox stretched_bounds(const Mesh* mesh, const Mat3& stretch) {
    const Bounds bounds = mesh != nullptr ? mesh->bounds : Bounds{glm::vec3(-0.5F), glm::vec3(0.5F)};
    JPH::AABox box;
    for (unsigned corner = 0; corner < 8; ++corner) {
        box.Encapsulate(to_point(stretch * Vec3((corner & 1U) != 0 ? bounds.max.x : bounds.min.x,
                                                (corner & 2U) != 0 ? bounds.max.y : bounds.min.y,
                                                (corner & 4U) != 0 ? bounds.max.z : bounds.min.z)));
    }
    return box;
}

JPH::Vec3 half_size(const JPH::AABox& box) {
    return JPH::Vec3::sMax(box.GetExtent(), JPH::Vec3::sReplicate(kThinnest));
}

/// Whether the mesh is its own bounding box, closed and facing outwards. A true box is quicker, and solid inside.
bool is_box(const Mesh& mesh) {
    const auto& [low, high] = mesh.bounds;
    const Vec3 size(high - low);
    const Vec3 centre = Vec3(low) + (size / 2.0);
    double volume = 0;
    for (const Primitive& primitive : mesh.primitives) {
        if (primitive.topology != Topology::Triangles || primitive.indices.size() > 36) {
            return false;
        }
        const auto corner = [&](std::size_t at) { return Vec3(primitive.positions[primitive.indices[at]]) - centre; };
        for (std::size_t at = 0; at + 2 < primitive.indices.size(); at += 3) {
            volume += glm::dot(corner(at), glm::cross(corner(at + 1), corner(at + 2))) / 6;
        }
    }
    return std::abs(volume - (size.x * size.y * size.z)) < 1e-5 * volume;
}

/// Whether the mesh is a ball of many facets, on which its hull would bump and stall rather than roll.
bool is_ball(const Mesh& mesh, const Mat3& stretch, const JPH::AABox& box) {
    const float radius = box.GetExtent().ReduceMax();
    const auto on_surface = [&](const glm::vec3& position) {
        return std::abs((to_point(stretch * Vec3(position)) - box.GetCenter()).Length() - radius) < 0.01F * radius;
    };
    std::size_t corners = 0;
    for (const Primitive& primitive : mesh.primitives) {
        if (!std::ranges::all_of(primitive.positions, on_surface)) {
            return false;
        }
        corners += primitive.indices.size();
    }
    return corners / 3 >= kFewestBallFacets && box.GetExtent().ReduceMin() > 0.98F * radius;
}

ShapeRef placed(const ShapeRef& shape, JPH::Vec3Arg centre, JPH::QuatArg rotation = JPH::Quat::sIdentity()) {
    if (centre.IsNearZero() && rotation == JPH::Quat::sIdentity()) {
        return shape;
    }
    return new JPH::RotatedTranslatedShape(centre, rotation, shape);
}

ShapeRef make_box(const JPH::AABox& box) {
    const JPH::Vec3 half = half_size(box);
    return placed(new JPH::BoxShape(half, std::min(JPH::cDefaultConvexRadius, half.ReduceMin() / 4)), box.GetCenter());
}

ShapeRef make_sphere(const JPH::AABox& box) {
    return placed(new JPH::SphereShape(half_size(box).ReduceMax()), box.GetCenter());
}

ShapeRef make_capsule(const JPH::AABox& box, bool upright) {
    const JPH::Vec3 half = half_size(box);
    const int axis = upright || half.GetY() >= half.ReduceMax() ? 1 : half.GetHighestComponentIndex();
    const float radius = std::min(std::max(half[(axis + 1) % 3], half[(axis + 2) % 3]), half[axis]);
    if (half[axis] - radius < kThinnest) {
        return placed(new JPH::SphereShape(radius), box.GetCenter());
    }
    JPH::Vec3 direction = JPH::Vec3::sZero();
    direction.SetComponent(axis, 1);
    return placed(new JPH::CapsuleShape(half[axis] - radius, radius), box.GetCenter(),
                  JPH::Quat::sFromTo(JPH::Vec3::sAxisY(), direction));
}

ShapeRef made(const JPH::ShapeSettings& settings) {
    const JPH::Shape::ShapeResult result = settings.Create();
    return result.IsValid() ? result.Get().GetPtr() : nullptr;
}

/// Null when Jolt cannot wrap the points.
ShapeRef make_hull(const Mesh& mesh, const Mat3& stretch) {
    JPH::Array<JPH::Vec3> points;
    for (const Primitive& primitive : mesh.primitives) {
        for (const glm::vec3& position : primitive.positions) {
            points.push_back(to_point(stretch * Vec3(position)));
        }
    }
    ShapeRef hull = made(JPH::ConvexHullShapeSettings(points));
    if (hull == nullptr || (hull->GetInnerRadius() >= kThinnest / 2 && hull->GetVolume() > 0)) {
        return hull;
    }
    // A flat hull has no mass, so it gets a little thickness.
    JPH::Array<JPH::Vec3> thickened;
    for (const JPH::Vec3& point : points) {
        for (const JPH::Vec3& axis : {JPH::Vec3::sAxisX(), JPH::Vec3::sAxisY(), JPH::Vec3::sAxisZ()}) {
            thickened.push_back(point + (axis * 5 * kThinnest));
            thickened.push_back(point - (axis * 5 * kThinnest));
        }
    }
    return made(JPH::ConvexHullShapeSettings(thickened));
}

void add_triangles(JPH::MeshShapeSettings& settings, const Mesh& mesh, const Mat3& stretch, bool reversed) {
    for (const Primitive& primitive : mesh.primitives) {
        if (primitive.topology != Topology::Triangles) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(settings.mTriangleVertices.size());
        for (const glm::vec3& position : primitive.positions) {
            to_point(stretch * Vec3(position)).StoreFloat3(&settings.mTriangleVertices.emplace_back());
        }
        const std::vector<std::uint32_t>& indices = primitive.indices;
        for (std::size_t at = 0; at + 2 < indices.size(); at += 3) {
            settings.mIndexedTriangles.emplace_back(first + indices[at], first + indices[at + (reversed ? 2 : 1)],
                                                    first + indices[at + (reversed ? 1 : 2)], 0);
        }
    }
}

/// Joins the vertices that only normals or textures split, so that Jolt can tell seams from real edges.
void weld(JPH::MeshShapeSettings& settings, std::size_t first_triangle) {
    std::map<std::array<float, 3>, std::uint32_t> known;
    for (std::size_t triangle = first_triangle; triangle < settings.mIndexedTriangles.size(); ++triangle) {
        for (std::uint32_t& index : settings.mIndexedTriangles[triangle].mIdx) {
            const JPH::Float3& vertex = settings.mTriangleVertices[index];
            index = known.try_emplace({vertex.x, vertex.y, vertex.z}, index).first->second;
        }
    }
}

/// Null when the mesh has no triangle with an area.
ShapeRef make_triangles(const Mesh& mesh, const Mat3& stretch) {
    JPH::MeshShapeSettings settings;
    const bool mirrored = glm::dot(stretch[0], glm::cross(stretch[1], stretch[2])) < 0;
    add_triangles(settings, mesh, stretch, mirrored);
    weld(settings, 0);
    // Jolt's triangles stop bodies from the front only, but a lone wall or floor has two fronts.
    if (const JPH::Vec3 half = stretched_bounds(&mesh, stretch).GetExtent();
        half.ReduceMin() < 1e-5F * half.ReduceMax()) {
        const std::size_t fronts = settings.mIndexedTriangles.size();
        add_triangles(settings, mesh, stretch, !mirrored);
        weld(settings, fronts);
    }
    settings.Sanitize();
    return made(settings);
}

} // namespace

std::shared_ptr<const Mesh> Shapes::mesh_for(const World& world, ObjectId id) {
    if (meshes_.size() >= prune_meshes_at_) {
        meshes_.forget_unused();
        prune_meshes_at_ = (3 * meshes_.size() / 2) + 64;
    }
    return meshes_.of(world, id);
}

ShapeRef Shapes::fit(const std::shared_ptr<const Mesh>& mesh, const BodySettings& settings, const Mat3& stretch) {
    ColliderKind collider = settings.collider;
    // Triangles have no inside to weigh or to be within, and Jolt cannot collide them with other triangles.
    if (collider == ColliderKind::Mesh && settings.kind != BodyKind::Static && settings.kind != BodyKind::Kinematic) {
        collider = ColliderKind::Convex;
    }
    if (shapes_.size() >= prune_at_) {
        std::erase_if(shapes_, [](const auto& entry) { return entry.second->GetRefCount() == 1; });
        prune_at_ = (2 * shapes_.size()) + 64;
    }
    return shared({mesh, collider, settings.kind == BodyKind::Character, rounded(stretch)});
}

ShapeRef Shapes::shared(const Key& key) {
    if (const auto found = shapes_.find(key); found != shapes_.end()) {
        return found->second;
    }
    return shapes_.emplace(key, build(key)).first->second;
}

ShapeRef Shapes::build(const Key& key) {
    const Mesh* mesh = key.mesh.get();
    const Mat3 stretch = to_matrix(key.stretch);
    const JPH::AABox box = stretched_bounds(mesh, stretch);
    if (key.collider == ColliderKind::Sphere ||
        (key.collider == ColliderKind::Convex && mesh != nullptr && is_ball(*mesh, stretch, box))) {
        return make_sphere(box);
    }
    if (key.collider == ColliderKind::Capsule) {
        return make_capsule(box, key.upright);
    }
    if (key.collider == ColliderKind::Box || mesh == nullptr || (!is_sheared(stretch) && is_box(*mesh))) {
        return make_box(box);
    }
    // Every plain scale of a mesh shares one tree of triangles.
    const JPH::Vec3 scale = to_point({stretch[0][0], stretch[1][1], stretch[2][2]});
    if (key.collider == ColliderKind::Mesh && key.stretch != kUnstretched && !is_sheared(stretch) &&
        scale.Abs().ReduceMin() > 1e-4F && box.GetExtent().ReduceMax() < kFarthest / 2) {
        const ShapeRef triangles = shared({key.mesh, key.collider, key.upright, kUnstretched});
        if (triangles->GetSubType() == JPH::EShapeSubType::Mesh) {
            return new JPH::ScaledShape(triangles, scale);
        }
    }
    const ShapeRef shape =
        key.collider == ColliderKind::Mesh ? make_triangles(*mesh, stretch) : make_hull(*mesh, stretch);
    return shape != nullptr ? shape : make_box(box);
}

} // namespace carmine::sim
