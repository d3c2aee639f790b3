#include "world/checksum.h"

#include <algorithm>
#include <bit>

#include "world/world.h"

namespace carmine {

namespace {

class Hasher {
public:
    /// The shift brings high bits down, so that two flipped signs do not cancel.
    void add_word(std::uint64_t word) {
        state_ = (state_ ^ word) * 0x9E3779B97F4A7C15;
        state_ ^= state_ >> 29U;
    }

    /// Minus zero counts as zero.
    void add_number(double number) { add_word(number == 0 ? 0 : std::bit_cast<std::uint64_t>(number)); }

    void add_pose(const Pose& pose) {
        const auto& [at, turn, scale] = pose;
        for (const double number : {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, scale.x, scale.y, scale.z}) {
            add_number(number);
        }
    }

    void add_label(const std::string* label) {
        add_word(label != nullptr ? label->size() + 1 : 0);
        if (label != nullptr) {
            for (const unsigned char byte : *label) {
                add_word(byte);
            }
        }
    }

    std::int64_t result() const { return static_cast<std::int64_t>(state_ >> 2U); }

private:
    std::uint64_t state_ = 1;
};

/// Counts from 1 among the living, unlike ids and orders, which tell of objects that are gone. No object is 0.
std::uint64_t rank_of(const World& world, const std::vector<ObjectId>& objects, ObjectId id) {
    if (id == kNoObject) {
        return 0;
    }
    const auto order = [&](ObjectId other) { return world.order(other); };
    return std::ranges::lower_bound(objects, order(id), {}, order) - objects.begin() + 1;
}

} // namespace

std::int64_t checksum_of(const World& world) {
    const std::vector<ObjectId> objects = world.objects();
    Hasher hasher;
    hasher.add_word(objects.size());
    for (const ObjectId id : objects) {
        hasher.add_label(world.name(id));
        hasher.add_label(world.tag(id));
        hasher.add_word(rank_of(world, objects, world.parent(id)));
        hasher.add_word((world.active(id) ? 1U : 0U) | (world.visible(id) ? 2U : 0U));
        const std::optional<Color> tint = world.tint(id);
        hasher.add_word(tint ? std::uint64_t{tint->argb()} + 1 : 0);
        hasher.add_pose(world.local(id));
    }
    return hasher.result();
}

} // namespace carmine
