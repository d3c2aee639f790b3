#include "animation/animation.h"
#include "animation/targets.h"
#include "script/binding.h"

namespace carmine {

namespace {

ObjectId find(Services& game, Handle object) { return find_animator(game.world, object.id); }
std::vector<std::string_view> clips(Services& game, Handle object) { return game.animation.clips(object.id); }
void stop(Services& game, Handle object) { game.animation.stop(object.id); }
void seek(Services& game, Handle object, double time) { game.animation.seek(object.id, time); }

void play(Services& game, Handle object, const std::string& clip, bool loop, double speed, double fade) {
    game.animation.play(object.id, clip, {.loop = loop, .speed = speed, .fade = fade});
}

std::optional<std::string_view> clip(Services& game, Handle object) {
    const Playhead* playhead = game.animation.playhead(object.id);
    return playhead != nullptr ? std::optional<std::string_view>(playhead->clip) : std::nullopt;
}

/// Zero or false before the first clip.
template <class Number, Number Playhead::* Member>
Number read(Services& game, Handle object) {
    const Playhead* playhead = game.animation.playhead(object.id);
    return playhead != nullptr ? playhead->*Member : Number{};
}

} // namespace

void bind_animator(Binder& native) {
    native.define<find>("animator_find");
    native.define<play>("animator_play");
    native.define<stop>("animator_stop");
    native.define<seek>("animator_seek");
    native.define<clip>("animator_clip");
    native.define<clips>("animator_clips");
    native.define<read<bool, &Playhead::running>>("animator_playing?");
    native.define<read<double, &Playhead::time>>("animator_time");
    native.define<read<double, &Playhead::duration>>("animator_duration");
}

} // namespace carmine
