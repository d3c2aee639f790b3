#include "animation/sampling.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace carmine {

namespace {

/// A moment on a curve: between two keys, or at one.
class Moment {
public:
    Moment(const Curve& curve, double time) : curve_(curve) {
        const std::size_t later = std::ranges::upper_bound(curve.times, static_cast<float>(time)) - curve.times.begin();
        from_ = to_ = std::max<std::size_t>(later, 1) - 1;
        if (later > 0 && later < curve.times.size() && curve.interpolation != Interpolation::Step) {
            to_ = later;
            seconds_ = static_cast<double>(curve.times[to_]) - curve.times[from_];
            share_ = std::clamp((time - curve.times[from_]) / seconds_, 0.0, 1.0);
        }
    }

    double number(std::size_t lane) const {
        const double t = share_;
        if (curve_.interpolation != Interpolation::Cubic) {
            return at(from_, lane) + ((at(to_, lane) - at(from_, lane)) * t);
        }
        const double rise = at((to_ * 3) + 1, lane) - at((from_ * 3) + 1, lane);
        const double slopes = (at((from_ * 3) + 2, lane) * (1 - t)) - (at(to_ * 3, lane) * t);
        return at((from_ * 3) + 1, lane) + (rise * t * t * (3 - (2 * t))) + (slopes * seconds_ * t * (1 - t));
    }

    Quat rotation() const {
        if (curve_.interpolation == Interpolation::Cubic) {
            return glm::normalize(Quat::wxyz(number(3), number(0), number(1), number(2)));
        }
        return glm::slerp(rotation_at(from_), rotation_at(to_), share_);
    }

private:
    double at(std::size_t value, std::size_t lane) const { return curve_.values[(value * curve_.width) + lane]; }
    Quat rotation_at(std::size_t key) const {
        return glm::normalize(Quat::wxyz(at(key, 3), at(key, 0), at(key, 1), at(key, 2)));
    }

    const Curve& curve_;
    std::size_t from_ = 0;
    std::size_t to_ = 0;
    double seconds_ = 0;
    double share_ = 0;
};

} // namespace

Vec3 sample_vector(const Curve& curve, double time) {
    const Moment moment(curve, time);
    return {moment.number(0), moment.number(1), moment.number(2)};
}

Quat sample_rotation(const Curve& curve, double time) { return Moment(curve, time).rotation(); }

void sample_weights(const Curve& curve, double time, std::span<float> weights) {
    const Moment moment(curve, time);
    for (std::size_t lane = 0; lane < weights.size(); ++lane) {
        weights[lane] = static_cast<float>(moment.number(lane));
    }
}

} // namespace carmine
