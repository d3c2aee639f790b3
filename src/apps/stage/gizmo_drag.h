#pragma once

#include <vector>

#include "apps/stage/gizmo.h"

namespace carmine {

/// The steps that a drag keeps to.
struct Snap {
    /// Metres, or pixels of the canvas.
    double length = 0.5;
    double degrees = 15;
    double factor = 0.1;
};

/// One drag of a gizmo. It previews on the stage, and leaves the level's document to its caller.
class GizmoDrag {
public:
    struct Target {
        std::size_t index;
        /// Both local.
        Pose start;
        Pose pose;
        /// Its parent's matrix, and its own place in the world when the drag began.
        Mat4 parent;
        Vec3 position;
        /// Its parent's rotation in the world, and the signs of the scales above it.
        Quat frame;
        Vec3 mirror;
    };

    /// None of `objects` may lie under another.
    GizmoDrag(Stage& stage, std::span<const std::size_t> objects, const Gizmo& gizmo, Grip grip, const Sight& sight,
              const Pixel& start);

    void move_to(const Pixel& pixel, const std::optional<Snap>& snap);
    /// Puts everything back.
    void cancel();

    const std::vector<Target>& targets() const { return targets_; }
    bool changed() const;
    Grip grip() const { return grip_; }
    GizmoTool tool() const { return gizmo_.tool; }
    /// How far it has come: along the gizmo's axes, in degrees about them, or as factors.
    const Vec3& amount() const { return amount_; }

private:
    /// Where the pointer is on the grip's line or plane.
    std::optional<Vec3> point_at(const Pixel& pixel) const;
    double degrees_at(const Pixel& pixel) const;
    void translate(const Pixel& pixel, const std::optional<Snap>& snap);
    void rotate(const Pixel& pixel, const std::optional<Snap>& snap);
    void scale(const Pixel& pixel, const std::optional<Snap>& snap);

    Stage& stage_;
    Gizmo gizmo_;
    Grip grip_;
    Sight sight_;
    Pixel start_;
    std::vector<Target> targets_;
    Vec3 amount_;
};

} // namespace carmine
