#pragma once

#include <cstdint>
#include <vector>

#include "core/color.h"
#include "core/math.h"

namespace carmine {

struct Eye;
struct SceneList;

/// Thin, unlit lines in the world that last for one frame: a script's, or an editor's grid and outlines.
class Lines {
public:
    static constexpr std::size_t kMost = 1'000'000;

    enum class Depth : std::uint8_t { Tested, OnTop };

    struct Line {
        Vec3 from;
        Vec3 to;
        Color color;
        Depth depth;
    };

    /// Throws ArgumentError for a point that is not finite. Lines past kMost are left out.
    void add(const Vec3& from, const Vec3& to, Color color, Depth depth = Depth::Tested);
    void clear() { lines_.clear(); }
    bool empty() const { return lines_.empty(); }
    const std::vector<Line>& all() const { return lines_; }

    void compose(const Eye& eye, SceneList& scene) const;

private:
    std::vector<Line> lines_;
};

} // namespace carmine
