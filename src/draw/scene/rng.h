#pragma once

#include <cstdint>

namespace carmine {

/// Random numbers that are the same on every machine, and apart from a game's own. The generator is SplitMix64.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(seed) {}

    double between(double from, double to) {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        bits ^= bits >> 31U;
        return from + ((to - from) * (static_cast<double>(bits >> 11U) * 0x1p-53));
    }

private:
    std::uint64_t state_;
};

} // namespace carmine
