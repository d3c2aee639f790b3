#pragma once

#include <memory>
#include <string>

#include "audio/sound_device.h"

namespace carmine {

class Diagnostics;

/// The sound card, which is opened when the first sound plays, and again if it is lost. With none, it is silent and
/// warns once.
std::unique_ptr<SoundDevice> open_speakers(Diagnostics& diagnostics);

/// Writes one fixed step of the mix each frame to a WAV file, as 16-bit stereo. Throws Error when it cannot.
std::unique_ptr<SoundDevice> open_sound_recorder(const std::string& path);

/// Checks and measures sounds as the others do, and plays none.
std::unique_ptr<SoundDevice> open_muted_device();

} // namespace carmine
