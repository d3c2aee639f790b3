#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/color.h"
#include "core/math.h"
#include "draw/scene/rng.h"

namespace carmine {

class Batcher;
struct Eye;
struct Mesh;

struct Burst {
    Vec3 position{0};
    std::int64_t count = 0;
    Color color;
    /// Of the fastest, in metres a second.
    double speed = 0;
    /// Of the longest lived, in seconds.
    double life = 0;
    double size = 0;
    double gravity = 0;
    /// They leave within `spread` degrees of it.
    Vec3 direction{0, 1, 0};
    double spread = 180;
};

/// Sparks that fly apart, fall and shrink away. They touch nothing.
class Particles {
public:
    /// Past this the oldest make way.
    static constexpr std::size_t kMost = 20'000;

    /// Throws ArgumentError for a number that is negative or not finite.
    void burst(const Burst& burst);
    void advance(double dt);
    std::size_t count() const { return particles_.size(); }

    void draw(const Eye& eye, Batcher& batcher);

private:
    struct Particle {
        Vec3 position;
        Vec3 velocity;
        glm::vec4 tint;
        double size;
        double gravity;
        double life;
        double age = 0;
    };

    /// Oldest first.
    std::vector<Particle> particles_;
    Rng rng_{0};
    std::shared_ptr<const Mesh> disc_;
};

} // namespace carmine
