#pragma once

#include <optional>
#include <vector>

#include "core/math.h"
#include "core/object_id.h"
#include "draw/scene/scene_list.h"
#include "world/mesh.h"

namespace carmine {

class World;
struct AnimationState;

/// A mesh as its joints and morph targets have it now.
struct PosedMesh {
    Mat4 matrix{1};
    /// Before the matrix.
    Bounds bounds;
    Deformation deformation;
};

/// Works out the shapes of skinned and morphed meshes. The vertices themselves are moved by the backend.
class Deformer {
public:
    /// Adds to `data`, which becomes SceneList::deformations. Gives nothing for a mesh that is drawn as it was made.
    std::optional<PosedMesh> pose(const World& world, ObjectId id, const Mesh& mesh, double behind,
                                  std::vector<glm::vec4>& data);

private:
    void place_slots(const World& world, const AnimationState& state, const Mat4& own, double behind);

    /// Where each joint is drawn, unless it is gone.
    std::vector<std::optional<Mat4>> joints_;
    /// From the mesh to the world, for each of Primitive::slots.
    std::vector<Mat4> slots_;
};

} // namespace carmine
