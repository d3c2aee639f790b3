#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "apps/stage/sight.h"

namespace carmine {

class Stage;

enum class GizmoTool : std::uint8_t { Move, Rotate, Scale };

/// The part of a gizmo that is taken hold of.
struct Grip {
    enum class Kind : std::uint8_t {
        /// Along an axis, or for Rotate about it.
        Axis,
        /// In the plane across an axis.
        Plane,
        /// In the plane of the picture, or for Scale along every axis.
        Middle,
    };

    Kind kind = Kind::Axis;
    int axis = 0;

    bool operator==(const Grip&) const = default;
};

/// How a grip looks: an open line for Axis, a quadrilateral for Plane, and one point for Middle.
struct GripShape {
    Grip grip;
    std::vector<Pixel> points;
};

/// The handles that move, turn or scale the selection.
struct Gizmo {
    /// The length of an arm and the radius of a ring, in pixels.
    static constexpr double kReach = 90;

    /// Amid `objects`, of which there must be some. It takes the first one's axes if `local`, and always for Scale.
    static Gizmo around(const Stage& stage, std::span<const std::size_t> objects, GizmoTool tool, bool local);

    /// Leaves out those that are seen too nearly end on to be dragged.
    std::vector<GripShape> shapes(const Sight& sight) const;
    std::optional<Grip> grip_at(const Sight& sight, const Pixel& pixel) const;

    GizmoTool tool = GizmoTool::Move;
    Vec3 center{0};
    /// Each of length 1.
    Mat3 axes{1};
};

} // namespace carmine
