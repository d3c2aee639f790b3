#include "physics/wheels.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>

#include "physics/body_kinds.h"
#include "world/mesh.h"
#include "world/parts.h"
#include "world/world.h"

namespace carmine::sim {

namespace {

/// Of a wheel without a mesh.
constexpr double kDefaultRadius = 0.35;
constexpr double kSmallestRadius = 0.01;
constexpr double kLargestRadius = 1000;

bool operator==(const Pose& one, const Pose& other) {
    return one.position == other.position && one.rotation == other.rotation && one.scale == other.scale;
}

bool moves_by_itself(const Properties& properties) { return properties.body && is_simulated(properties.body->kind); }

} // namespace

bool Wheels::changed() const {
    std::vector<ObjectId> found;
    find(vehicle_, found);
    const ObjectMap<WheelPose>& poses = world_.parts().wheels;
    return !std::ranges::equal(found, wheels_, [&](ObjectId id, const Wheel& wheel) {
        return id == wheel.object && world_.parent(id) == wheel.parent && poses.contains(id) &&
               poses.get(id).posed == world_.local(id);
    });
}

void Wheels::measure() {
    std::vector<ObjectId> found;
    find(vehicle_, found);
    for (const ObjectId id : found) {
        put_at_rest(id);
    }
    release();

    const Mat4 to_frame = world_to_frame();
    const Mat4 stretch = to_frame * world_.matrix(vehicle_);
    up_ = {0, stretch[1].y < 0 ? -1 : 1, 0};
    forward_ = {0, 0, stretch[2].z < 0 ? 1 : -1};
    ObjectMap<WheelPose>& poses = world_.parts().wheels;
    for (const ObjectId id : found) {
        poses.remove(id);
        poses.emplace(id, WheelPose{world_.local(id), world_.local(id)});
        wheels_.push_back(measured(id, to_frame));
    }
}

void Wheels::pose(std::size_t index, double rise, double steer, double roll) {
    const Wheel& wheel = wheels_[index];
    if (!world_.parts().wheels.contains(wheel.object)) {
        return;
    }
    const Quat turn = glm::angleAxis(steer, up_) * glm::angleAxis(roll, glm::cross(up_, forward_));
    const Quat frame = world_.rotation(vehicle_);
    const Vec3 origin = wheel.hub + (up_ * rise) + (turn * (wheel.origin - wheel.hub));
    world_.set_simulated_pose(wheel.object, world_.position(vehicle_) + (frame * origin),
                              frame * turn * wheel.rotation);

    WheelPose& pose = world_.parts().wheels.get(wheel.object);
    pose.posed = world_.local(wheel.object);
    const Mat3 axes(world_.matrix(wheel.object));
    pose.warp = std::isnormal(glm::determinant(axes)) ? glm::inverse(axes) * glm::mat3_cast(frame * turn) * wheel.axes
                                                      : Mat3(1);
}

void Wheels::release() {
    for (const Wheel& wheel : wheels_) {
        world_.parts().wheels.remove(wheel.object);
    }
    wheels_.clear();
}

void Wheels::find(ObjectId under, std::vector<ObjectId>& found) const {
    for (const ObjectId child : world_.children(under)) {
        const Properties& properties = world_.properties(child);
        if (!world_.active(child) || moves_by_itself(properties)) {
            continue;
        }
        if (properties.wheel) {
            found.push_back(child);
        } else if (world_.has_children(child)) {
            find(child, found);
        }
    }
}

// What a script has set since the last pose is the wheel's new place.
void Wheels::put_at_rest(ObjectId id) {
    if (!world_.parts().wheels.contains(id)) {
        return;
    }
    const WheelPose pose = world_.parts().wheels.get(id);
    if (world_.local(id).position == pose.posed.position) {
        world_.set_local_position(id, pose.rest.position);
    }
    if (world_.local(id).rotation == pose.posed.rotation) {
        world_.set_local_rotation(id, pose.rest.rotation);
    }
}

Wheel Wheels::measured(ObjectId id, const Mat4& to_frame) const {
    Vec3 low(std::numeric_limits<double>::infinity());
    Vec3 high = -low;
    for (const ObjectId part : world_.subtree(id)) {
        if (!world_.parts().meshes.contains(part)) {
            continue;
        }
        const Mat4 matrix = to_frame * world_.matrix(part);
        for (const Primitive& primitive : world_.parts().meshes.get(part)->primitives) {
            for (const glm::vec3& position : primitive.positions) {
                const Vec3 point(matrix * glm::dvec4(position, 1));
                low = glm::min(low, point);
                high = glm::max(high, point);
            }
        }
    }
    const Mat4 matrix = to_frame * world_.matrix(id);
    Wheel wheel{.object = id,
                .parent = world_.parent(id),
                .hub = Vec3(matrix[3]),
                .radius = kDefaultRadius,
                .origin = Vec3(matrix[3]),
                .rotation = glm::conjugate(world_.rotation(vehicle_)) * world_.rotation(id),
                .axes = Mat3(matrix)};
    if (is_finite(high - low)) {
        wheel.radius = std::clamp((high.y - low.y) / 2, kSmallestRadius, kLargestRadius);
        // The bounds of a tyre with an odd number of sides are a little off its centre, so an origin near it wins.
        if (const Vec3 centre = (low + high) / 2.0; glm::distance(centre, wheel.origin) > 0.1 * wheel.radius) {
            wheel.hub = centre;
        }
    }
    return wheel;
}

Mat4 Wheels::world_to_frame() const {
    const Quat back = glm::conjugate(world_.rotation(vehicle_));
    return Pose{back * -world_.position(vehicle_), back}.matrix();
}

} // namespace carmine::sim
