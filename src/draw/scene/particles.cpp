#include "draw/scene/particles.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/error.h"
#include "core/text.h"
#include "draw/scene/batcher.h"
#include "draw/scene/eye.h"
#include "draw/tint.h"

namespace carmine {

namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;

void require_amount(std::string_view name, double value) {
    if (!std::isfinite(value) || value < 0) {
        throw ArgumentError(concat("a burst's ", name, " must be 0 or more, not ", value));
    }
}

void check(const Burst& burst) {
    require_amount("count", static_cast<double>(burst.count));
    require_amount("speed", burst.speed);
    require_amount("life", burst.life);
    require_amount("size", burst.size);
    require_amount("spread", burst.spread);
    if (!is_finite(burst.position) || !std::isfinite(burst.gravity)) {
        throw ArgumentError("a burst's position and gravity must be finite");
    }
    if (!std::isnormal(glm::length(burst.direction))) {
        throw ArgumentError("a burst's direction must be finite and not zero");
    }
}

/// Unlit, 1 m across, and facing +Z.
std::shared_ptr<const Mesh> make_disc() {
    constexpr std::uint32_t kCorners = 8;
    auto mesh = std::make_shared<Mesh>();
    mesh->bounds = {{-0.5, -0.5, 0}, {0.5, 0.5, 0}};
    Primitive& disc = mesh->primitives.emplace_back();
    disc.material = std::make_shared<const Material>(Material{.unlit = true});
    for (std::uint32_t corner = 0; corner < kCorners; ++corner) {
        const double angle = kFullTurn * corner / kCorners;
        disc.positions.emplace_back(std::cos(angle) / 2, std::sin(angle) / 2, 0);
        disc.normals.emplace_back(0, 0, 1);
        if (corner >= 2) {
            disc.indices.insert(disc.indices.end(), {0, corner - 1, corner});
        }
    }
    return mesh;
}

} // namespace

void Particles::burst(const Burst& burst) {
    check(burst);
    const std::size_t count = burst.life > 0 ? std::min(static_cast<std::size_t>(burst.count), kMost) : 0;
    if (particles_.size() + count > kMost) {
        particles_.erase(particles_.begin(), particles_.end() - static_cast<std::ptrdiff_t>(kMost - count));
    }
    const Quat aim = look_rotation(burst.direction, {0, 1, 0});
    const double widest = std::cos(glm::radians(std::min(burst.spread, 180.0)));
    const glm::vec4 tint = linear_color(burst.color);
    for (std::size_t i = 0; i < count; ++i) {
        const double along = rng_.between(widest, 1);
        const double aside = std::sqrt(std::max(1 - (along * along), 0.0));
        const double angle = rng_.between(0, kFullTurn);
        const Vec3 direction = aim * Vec3(aside * std::cos(angle), aside * std::sin(angle), -along);
        particles_.push_back({.position = burst.position,
                              .velocity = direction * burst.speed * rng_.between(0.4, 1),
                              .tint = tint,
                              .size = burst.size * rng_.between(0.7, 1),
                              .gravity = burst.gravity,
                              .life = burst.life * rng_.between(0.6, 1)});
    }
}

void Particles::advance(double dt) {
    for (Particle& particle : particles_) {
        const Vec3 gain(0, -particle.gravity * dt, 0);
        particle.position += (particle.velocity + (gain / 2.0)) * dt;
        particle.velocity += gain;
        particle.age += dt;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(const Eye& eye, Batcher& batcher) {
    if (!disc_) {
        disc_ = make_disc();
    }
    for (const Particle& particle : particles_) {
        const double spent = particle.age / particle.life;
        Mat4 matrix(eye.axes * (particle.size * (1 - (spent * spent * spent))));
        matrix[3] = glm::dvec4(particle.position, 1);
        batcher.add_shadowless(disc_, matrix, particle.tint);
    }
}

} // namespace carmine
