#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "core/game_config.h"
#include "core/game_folder.h"
#include "draw/canvas/canvas.h"
#include "support/scratch_folder.h"

namespace carmine {

/// Left, top, right and bottom.
using Bounds = std::array<float, 4>;

/// A canvas of 320 by 180.
struct CanvasFixture : testing::Test {
    const CanvasList& compose(Extent window = {320, 180}) {
        canvas.compose(window, list);
        return list;
    }

    /// The box around every quad.
    Bounds ink(Extent window = {320, 180}) {
        Bounds bounds{1e9, 1e9, -1e9, -1e9};
        for (const CanvasQuad& quad : compose(window).quads) {
            for (const CanvasVertex& at : quad) {
                bounds = {std::min(bounds[0], at.x), std::min(bounds[1], at.y), std::max(bounds[2], at.x),
                          std::max(bounds[3], at.y)};
            }
        }
        return bounds;
    }

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
    GameConfig config{.canvas_width = 320, .canvas_height = 180};
    Canvas canvas{folder, config};
    CanvasList list;
};

} // namespace carmine
