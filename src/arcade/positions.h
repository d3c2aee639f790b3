#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "world/world.h"

namespace carmine {

/// A number, and whether a script should see it as an Integer.
struct Coordinate {
    double value = 0;
    bool whole = false;
};

/// What a Position adds to a transform: which coordinates were given as whole numbers, and what they were before.
/// Functions other than add need an object that was added.
class Positions {
public:
    struct Notes {
        std::array<double, 2> previous{};
        std::array<bool, 2> was_whole{};
        std::array<bool, 3> whole{true, true, true};
    };

    explicit Positions(World& world) : world_(world) {}

    /// By slot, for native hooks, which do in place what get() and set() do.
    const Notes* notes() const { return notes_.data(); }

    void add(ObjectId id) {
        if (slot_of(id) >= notes_.size()) {
            notes_.resize(slot_of(id) + 1);
        }
        notes_[slot_of(id)] = {};
        settle(id);
    }

    /// Makes the present position the previous one too.
    void settle(ObjectId id) {
        Notes& notes = notes_[slot_of(id)];
        const Vec3 position = world_.position(id);
        notes.previous = {position.x, position.y};
        notes.was_whole = {notes.whole[0], notes.whole[1]};
    }

    Coordinate get(ObjectId id, int axis) const {
        return coordinate(world_.position(id)[axis], notes_[slot_of(id)].whole[axis]);
    }

    /// For x and y only.
    Coordinate previous(ObjectId id, int axis) const {
        const Notes& notes = notes_[slot_of(id)];
        return coordinate(notes.previous[axis], notes.was_whole[axis]);
    }

    void set_previous(ObjectId id, int axis, Coordinate to) {
        notes_[slot_of(id)].previous[axis] = to.value;
        notes_[slot_of(id)].was_whole[axis] = to.whole;
    }

    template <int Axis>
    void set(ObjectId id, Coordinate to) {
        const Vec3 from = world_.position(id);
        world_.set_position(
            id, {Axis == 0 ? to.value : from.x, Axis == 1 ? to.value : from.y, Axis == 2 ? to.value : from.z});
        note(id, Axis, from[Axis], to.whole);
    }

    /// Any object may be moved, added or not.
    void move(ObjectId id, double x, double y) {
        const Vec3 from = world_.position(id);
        world_.set_position(id, {from.x + x, from.y + y, from.z});
        if (slot_of(id) < notes_.size()) {
            note(id, 0, from.x, x == 0 && notes_[slot_of(id)].whole[0]);
            note(id, 1, from.y, y == 0 && notes_[slot_of(id)].whole[1]);
        }
    }

private:
    /// The transform may have been moved since it was whole, or rounded on its way through a parent's.
    static Coordinate coordinate(double value, bool whole) {
        if (!whole || std::abs(value) > 0x1p53) {
            return {value, false};
        }
        const double nearest = std::rint(value);
        return std::abs(value - nearest) < 1e-9 ? Coordinate{nearest, true} : Coordinate{value, false};
    }

    void note(ObjectId id, int axis, double from, bool whole) {
        Notes& notes = notes_[slot_of(id)];
        if (axis < 2) {
            notes.previous[axis] = from;
            notes.was_whole[axis] = notes.whole[axis];
        }
        notes.whole[axis] = whole;
    }

    World& world_;
    /// By slot.
    std::vector<Notes> notes_;
};

} // namespace carmine
