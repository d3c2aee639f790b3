#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.h"
#include "core/object_id.h"
#include "net/endpoint.h"

namespace carmine {
class World;
}

namespace carmine::net {

/// Names an object on every machine.
using SyncId = std::uint32_t;

/// Writes down where this player's objects are, and plays back what others wrote, a little late so as to be smooth.
class Poses {
public:
    /// An id, a time, a position and a rotation.
    static constexpr std::size_t kRecordBytes = 4 + 8 + 24 + 16;

    explicit Poses(World& world) : world_(world) {}

    void track(SyncId id, ObjectId object, PeerId owner);
    void forget(SyncId id) { tracks_.erase(id); }
    /// Has even resting objects sent again, for someone who has just come.
    void refresh();
    /// Drops what was heard, since another host has another clock.
    void rewind();

    /// The records that are due from `self`.
    std::string write(PeerId self);
    /// Takes records, and gives back those that were sound, new and the sender's to send. The host may send any.
    std::string read(std::string_view records, PeerId from, PeerId self);
    /// Moves the objects that others own.
    void advance(double seconds);

private:
    struct Sample {
        double time = 0;
        Vec3 position{};
        Quat rotation = kNoRotation;
    };
    struct Track {
        ObjectId object;
        PeerId owner;
        /// The owner's side: the latest pose sent, and when it last differed.
        Sample sent;
        double moved = 0;
        /// The others' side, on the owner's clock.
        std::vector<Sample> samples;
        double playhead = 0;
    };

    static bool add(Track& track, const Sample& sample);
    void play(Track& track, double seconds);

    World& world_;
    std::map<SyncId, Track> tracks_;
    double time_ = 0;
    double written_ = -1;
};

} // namespace carmine::net
