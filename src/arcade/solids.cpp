#include "arcade/solids.h"

#include <cmath>

namespace carmine {

namespace {

double nearer(double first, double second) { return std::abs(first) <= std::abs(second) ? first : second; }

/// How far back a box must go that travelled along one axis from `start`, to stop at the first solid it ended in.
double retreat(const Box2& start, Shift travelled, std::span<const Box2> solids) {
    const Box2 end = start.moved(travelled.x, travelled.y);
    const Box2 path = start.joined_with(end);
    if (std::ranges::none_of(solids,
                             [&](const Box2& solid) { return solid.overlaps(end) && !solid.overlaps(start); })) {
        return 0;
    }
    double back = 0;
    for (const Box2& solid : solids) {
        if (!solid.overlaps(path) || solid.overlaps(start)) {
            continue;
        }
        if (travelled.x != 0) {
            back = travelled.x > 0 ? std::min(back, solid.left - end.right) : std::max(back, solid.right - end.left);
        } else {
            back = travelled.y > 0 ? std::min(back, solid.top - end.bottom) : std::max(back, solid.bottom - end.top);
        }
    }
    return back;
}

} // namespace

Shift push_out(const Box2& box, Shift travelled, std::span<const Box2> solids) {
    Shift push;
    push.x = retreat(box.moved(-travelled.x, -travelled.y), {travelled.x, 0}, solids);
    push.y = retreat(box.moved(push.x, -travelled.y), {0, travelled.y}, solids);
    for (const Box2& solid : solids) {
        if (const Box2 now = box.moved(push.x, push.y); solid.overlaps(now)) {
            const double x = nearer(solid.left - now.right, solid.right - now.left);
            const double y = nearer(solid.top - now.bottom, solid.bottom - now.top);
            if (std::abs(x) <= std::abs(y)) {
                push.x += x;
            } else {
                push.y += y;
            }
        }
    }
    return push;
}

} // namespace carmine
