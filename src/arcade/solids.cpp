#include "arcade/solids.h"

#include <cmath>

namespace carmine {

namespace {

constexpr double kMostPieces = 64;

double nearer(double first, double second) { return std::abs(first) <= std::abs(second) ? first : second; }

std::vector<std::size_t> overlapped_by(const Box2& box, std::span<const Box2> solids) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < solids.size(); ++index) {
        if (solids[index].overlaps(box)) {
            indices.push_back(index);
        }
    }
    return indices;
}

/// How far back a box must go that travelled along one axis from `start`, to stop at this solid. Zero if it was clear.
double overshoot(const Box2& start, Shift travelled, const Box2& solid) {
    const Box2 end = start.moved(travelled.x, travelled.y);
    if (!solid.overlaps(start.joined_with(end)) || solid.overlaps(start)) {
        return 0;
    }
    if (travelled.x != 0) {
        return travelled.x > 0 ? solid.left - end.right : solid.right - end.left;
    }
    return travelled.y > 0 ? solid.top - end.bottom : solid.bottom - end.top;
}

/// The same for the first solid in its way.
double retreat(const Box2& start, Shift travelled, std::span<const Box2> solids) {
    double back = 0;
    for (const Box2& solid : solids) {
        const double past = overshoot(start, travelled, solid);
        back = std::abs(past) > std::abs(back) ? past : back;
    }
    return back;
}

double retreat_if_inside(const Box2& start, Shift travelled, std::span<const Box2> solids) {
    const Box2 end = start.moved(travelled.x, travelled.y);
    const auto entered = [&](const Box2& solid) { return solid.overlaps(end) && !solid.overlaps(start); };
    return std::ranges::any_of(solids, entered) ? retreat(start, travelled, solids) : 0;
}

double retreat_noting_hits(const Box2& start, Shift travelled, std::span<const Box2> solids, Push& push) {
    const double back = retreat(start, travelled, solids);
    for (std::size_t index = 0; back != 0 && index < solids.size(); ++index) {
        if (std::abs(overshoot(start, travelled, solids[index]) - back) < Box2::kSlack) {
            push.by.push_back(index);
        }
    }
    return back;
}

double length_of(Shift shift) { return std::abs(shift.x) + std::abs(shift.y); }

/// Out of each solid in turn, by its nearest side. That suits a corner, but may lead into another solid.
Shift way_around(const Box2& box, std::span<const Box2> solids) {
    Shift way;
    for (const Box2& solid : solids) {
        if (const Box2 now = box.moved(way.x, way.y); solid.overlaps(now)) {
            const double x = nearer(solid.left - now.right, solid.right - now.left);
            const double y = nearer(solid.top - now.bottom, solid.bottom - now.top);
            way = std::abs(x) <= std::abs(y) ? Shift{way.x + x, way.y} : Shift{way.x, way.y + y};
        }
    }
    return way;
}

/// How far a box must go in a direction to be clear of every solid. It stops looking at `limit`.
double distance_out(const Box2& box, Shift direction, std::span<const Box2> solids, double limit) {
    double distance = 0;
    for (double before = -1; before != distance && distance < limit;) {
        before = distance;
        for (const Box2& solid : solids) {
            if (solid.overlaps(box.moved(direction.x * distance, direction.y * distance))) {
                const double along_x = direction.x > 0 ? solid.right - box.left : box.right - solid.left;
                const double along_y = direction.y > 0 ? solid.bottom - box.top : box.bottom - solid.top;
                distance = std::max(distance, direction.x != 0 ? along_x : along_y);
            }
        }
    }
    return distance;
}

void leave_by_shortest_way(const Box2& box, const Solids& solids, Push& push) {
    const Box2 now = box.moved(push.shift.x, push.shift.y);
    const std::vector<std::size_t> holding = overlapped_by(now, solids.nearby);
    if (holding.empty()) {
        return;
    }
    Shift way = way_around(now, solids.all);
    double shortest = overlapped_by(now.moved(way.x, way.y), solids.all).empty() ? length_of(way) : INFINITY;
    for (const Shift direction : {Shift{0, -1}, Shift{0, 1}, Shift{-1, 0}, Shift{1, 0}}) {
        if (const double distance = distance_out(now, direction, solids.all, shortest); distance < shortest) {
            shortest = distance;
            way = {direction.x * distance, direction.y * distance};
        }
    }
    push.shift = {push.shift.x + way.x, push.shift.y + way.y};
    push.by.insert(push.by.end(), holding.begin(), holding.end());
}

} // namespace

Push push_out(const Box2& box, Shift travelled, const Solids& solids) {
    Push push{.by = overlapped_by(box, solids.nearby)};
    if (!push.by.empty()) {
        push.shift.x = retreat_if_inside(box.moved(-travelled.x, -travelled.y), {travelled.x, 0}, solids.nearby);
        push.shift.y = retreat_if_inside(box.moved(push.shift.x, -travelled.y), {0, travelled.y}, solids.nearby);
        leave_by_shortest_way(box, solids, push);
    }
    return push;
}

Push stop_at_walls(const Box2& box, Shift travelled, const Solids& solids) {
    // A staircase of steps about its own size stays close to the true diagonal.
    const double slant = std::min(std::abs(travelled.x), std::abs(travelled.y));
    const double pieces = std::clamp(std::ceil(slant / std::max(box.extent(), 1.0)), 1.0, kMostPieces);
    const Shift piece{travelled.x / pieces, travelled.y / pieces};
    Push push{.by = overlapped_by(box.moved(-travelled.x, -travelled.y), solids.nearby)};
    for (int left = static_cast<int>(pieces); left > 0; --left) {
        const Box2 start = box.moved(push.shift.x - (piece.x * left), push.shift.y - (piece.y * left));
        const double back = retreat_noting_hits(start, {piece.x, 0}, solids.nearby, push);
        push.shift.x += back;
        push.shift.y += retreat_noting_hits(start.moved(piece.x + back, 0), {0, piece.y}, solids.nearby, push);
    }
    leave_by_shortest_way(box, solids, push);
    return push;
}

double flush(double coordinate, double push, double before, double after) {
    const double edge = push < 0 ? before : after;
    return push != 0 && std::abs(coordinate - edge) <= Box2::kSlack ? edge : coordinate;
}

} // namespace carmine
