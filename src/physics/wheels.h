#pragma once

#include <cstddef>
#include <vector>

#include "core/math.h"
#include "core/object_id.h"

namespace carmine {
class World;
}

namespace carmine::sim {

/// A wheel as it was authored, in its vehicle's frame: metres from the vehicle's origin, turned as the vehicle is.
struct Wheel {
    ObjectId object;
    ObjectId parent;
    Vec3 hub;
    double radius;
    /// Those of its object, whose origin need not be at the hub.
    Vec3 origin;
    Quat rotation;
    Mat3 axes;
};

/// Finds the objects that are a vehicle's wheels, measures them, and poses them.
class Wheels {
public:
    Wheels(World& world, ObjectId vehicle) : world_(world), vehicle_(vehicle) {}

    const std::vector<Wheel>& all() const { return wheels_; }
    /// The vehicle's own directions in its frame. A mirror flips them.
    const Vec3& up() const { return up_; }
    const Vec3& forward() const { return forward_; }

    /// Whether wheels have come or gone, or a script has moved one, since measure().
    bool changed() const;
    void measure();
    /// Puts a wheel `rise` metres above its place, steered left and rolled forward by angles in radians.
    void pose(std::size_t index, double rise, double steer, double roll);
    /// Lets go of the wheels, which stay as they are.
    void release();

private:
    void find(ObjectId under, std::vector<ObjectId>& found) const;
    void put_at_rest(ObjectId id);
    Wheel measured(ObjectId id, const Mat4& to_frame) const;
    Mat4 world_to_frame() const;

    World& world_;
    ObjectId vehicle_;
    std::vector<Wheel> wheels_;
    Vec3 up_{0, 1, 0};
    Vec3 forward_{0, 0, -1};
};

} // namespace carmine::sim
