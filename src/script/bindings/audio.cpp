#include "audio/audio.h"

#include "script/binding.h"
#include "world/world.h"

namespace carmine {

namespace {

std::string_view load(Services& game, std::string_view name) { return game.audio.clip(name).name; }

VoiceId play(Services& game, const std::string& name, double volume, double pitch, bool loop) {
    return game.audio.play(game.audio.clip(name), {volume, pitch, loop});
}

VoiceId play_at(Services& game, const std::string& name, Vec3 position, double radius, double volume, double pitch,
                bool loop) {
    return game.audio.play(game.audio.clip(name), {volume, pitch, loop, Emitter{position, kNoObject, radius}});
}

VoiceId play_on(Services& game, const std::string& name, ObjectId object, double radius, double volume, double pitch,
                bool loop) {
    const Emitter emitter{game.world.position(object), object, radius};
    return game.audio.play(game.audio.clip(name), {volume, pitch, loop, emitter});
}

VoiceId play_music(Services& game, const std::string& name, double volume, bool loop, double fade) {
    return game.audio.play_music(game.audio.clip(name), {.volume = volume, .loop = loop}, fade);
}

std::optional<std::string_view> music(Services& game) {
    const Clip* clip = game.audio.music();
    return clip != nullptr ? std::optional<std::string_view>(clip->name) : std::nullopt;
}

void stop_all(Services& game, const std::optional<std::string>& name, double fade) {
    game.audio.stop_all(name ? &game.audio.clip(*name) : nullptr, fade);
}

void stop_music(Services& game, double fade) { game.audio.stop_music(fade); }
bool playing(Services& game, std::string_view name) { return game.audio.playing(game.audio.clip(name)); }
double volume(Services& game) { return game.audio.master_volume(); }
void set_volume(Services& game, double volume) { game.audio.set_master_volume(volume); }
double music_volume(Services& game) { return game.audio.music_volume(); }
void set_music_volume(Services& game, double volume) { game.audio.set_music_volume(volume); }

void stop_sound(Services& game, VoiceId id, double fade) { game.audio.stop(id, fade); }
bool sound_playing(Services& game, VoiceId id) { return game.audio.playing(id); }
void set_sound_volume(Services& game, VoiceId id, double volume) { game.audio.set_volume(id, volume); }
void set_sound_pitch(Services& game, VoiceId id, double pitch) { game.audio.set_pitch(id, pitch); }

} // namespace

void bind_audio(Binder& native) {
    native.define<load>("audio_load");
    native.define<play>("audio_play");
    native.define<play_at>("audio_play_at");
    native.define<play_on>("audio_play_on");
    native.define<play_music>("audio_play_music");
    native.define<music>("audio_music");
    native.define<stop_all>("audio_stop");
    native.define<stop_music>("audio_stop_music");
    native.define<playing>("audio_playing?");
    native.define<volume>("audio_volume");
    native.define<set_volume>("audio_set_volume");
    native.define<music_volume>("audio_music_volume");
    native.define<set_music_volume>("audio_set_music_volume");
    native.define<stop_sound>("sound_stop");
    native.define<sound_playing>("sound_playing?");
    native.define<set_sound_volume>("sound_set_volume");
    native.define<set_sound_pitch>("sound_set_pitch");
}

} // namespace carmine
