#include "draw/canvas/canvas_items.h"

#include <algorithm>
#include <cmath>

namespace carmine {

CanvasBox sized_box(const ImageRegion& region, double x, double y, std::optional<double> width,
                    std::optional<double> height, double scale) {
    const double aspect = static_cast<double>(region.width) / region.height;
    const double across = scale * width.value_or(height ? std::abs(*height) * aspect : region.width);
    const double down = scale * height.value_or(width ? std::abs(*width) / aspect : region.height);
    return {x - std::min(0.0, across), y - std::min(0.0, down), across, down};
}

} // namespace carmine
