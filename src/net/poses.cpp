#include "net/poses.h"

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include "net/bytes.h"
#include "world/world.h"

namespace carmine::net {

namespace {

/// Just under two frames at 60 a second.
constexpr double kInterval = 0.032;
/// Three intervals, so that two poses in a row can be lost without a hitch.
constexpr double kDelay = 0.1;
/// A pose that no longer changes is repeated for this long, and then once every kRestInterval.
constexpr double kRepeatSeconds = 0.3;
constexpr double kRestInterval = 1;
/// A longer gap between two poses is taken for a rest.
constexpr double kLongestGap = 0.4;
/// In metres or pixels a second. What moves faster was put there, and does not glide.
constexpr double kFastestGlide = 3000;
constexpr double kFarthest = 1e9;
constexpr std::size_t kMostSamples = 32;

} // namespace

void Poses::track(SyncId id, ObjectId object, PeerId owner) {
    tracks_.insert_or_assign(id, Track{.object = object, .owner = owner, .moved = time_});
}

void Poses::refresh() {
    for (auto& [id, track] : tracks_) {
        track.moved = time_;
    }
}

void Poses::rewind() {
    for (auto& [id, track] : tracks_) {
        track.samples.clear();
    }
}

std::string Poses::write(PeerId self) {
    std::string records;
    if (time_ - written_ < kInterval) {
        return records;
    }
    written_ = time_;
    for (auto& [id, track] : tracks_) {
        if (track.owner != self || !world_.alive(track.object)) {
            continue;
        }
        const Sample sample{time_, world_.position(track.object), world_.rotation(track.object)};
        if (sample.position != track.sent.position || sample.rotation != track.sent.rotation) {
            track.moved = time_;
        }
        if (time_ - track.moved < kRepeatSeconds || time_ - track.sent.time >= kRestInterval) {
            track.sent = sample;
            put(records, id);
            put(records, std::array{time_, sample.position.x, sample.position.y, sample.position.z});
            for (const double part : {sample.rotation.w, sample.rotation.x, sample.rotation.y, sample.rotation.z}) {
                put(records, static_cast<float>(part));
            }
        }
    }
    return records;
}

std::string Poses::read(std::string_view records, PeerId from, PeerId self) {
    std::string accepted;
    while (records.size() >= kRecordBytes) {
        const std::string_view record = records.substr(0, kRecordBytes);
        const auto found = tracks_.find(take<SyncId>(records));
        const auto [time, x, y, z] = take<std::array<double, 4>>(records);
        const auto turn = take<std::array<float, 4>>(records);
        const Vec3 position(x, y, z);
        const Quat rotation = Quat::wxyz(turn[0], turn[1], turn[2], turn[3]);
        // Written so that NaN fails.
        const bool sound = std::abs(time) < kFarthest && glm::length(position) < kFarthest &&
                           std::abs(glm::length(rotation) - 1) < 0.01;
        if (sound && found != tracks_.end() && found->second.owner != self &&
            (from == kHostId || from == found->second.owner) &&
            add(found->second, {time, position, glm::normalize(rotation)})) {
            accepted += record;
        }
    }
    return accepted;
}

bool Poses::add(Track& track, const Sample& sample) {
    std::vector<Sample>& samples = track.samples;
    if (samples.empty()) {
        track.playhead = sample.time - kDelay;
    } else if (sample.time - samples.back().time > kLongestGap) {
        samples = {{sample.time - kInterval, samples.back().position, samples.back().rotation}};
        track.playhead = sample.time - kDelay;
    }
    const auto place = std::ranges::lower_bound(samples, sample.time, {}, &Sample::time);
    if (place != samples.end() && (place == samples.begin() || place->time == sample.time)) {
        return false;
    }
    samples.insert(place, sample);
    if (samples.size() > kMostSamples) {
        samples.erase(samples.begin());
    }
    return true;
}

void Poses::advance(double seconds) {
    time_ += seconds;
    for (auto& [id, track] : tracks_) {
        if (!track.samples.empty() && world_.alive(track.object)) {
            play(track, seconds);
        }
    }
}

void Poses::play(Track& track, double seconds) {
    std::vector<Sample>& samples = track.samples;
    // It keeps its distance from the newest pose by running a little fast or slow, which is not seen.
    const double newest = samples.back().time;
    const double pace = 1 + std::clamp((newest - kDelay - track.playhead) * 2, -0.1, 0.5);
    track.playhead = std::clamp(track.playhead + (seconds * pace), newest - kLongestGap - kDelay, newest);
    while (samples.size() > 1 && samples[1].time <= track.playhead) {
        samples.erase(samples.begin());
    }
    Sample shown = samples.front();
    if (samples.size() > 1 && track.playhead > shown.time) {
        const Sample& next = samples[1];
        const double span = next.time - shown.time;
        if (glm::distance(shown.position, next.position) < kFastestGlide * span) {
            const double along = (track.playhead - shown.time) / span;
            shown.position += (next.position - shown.position) * along;
            shown.rotation = glm::slerp(shown.rotation, next.rotation, along);
        }
    }
    if (world_.position(track.object) != shown.position) {
        world_.set_position(track.object, shown.position);
    }
    if (std::abs(glm::dot(world_.rotation(track.object), shown.rotation)) < 1 - 1e-12) {
        world_.set_rotation(track.object, shown.rotation);
    }
}

} // namespace carmine::net
