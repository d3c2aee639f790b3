#pragma once

#include <string>
#include <string_view>

namespace carmine {

/// The whole frames of an MP3 file, without its tags, padding or a cut last frame. Empty when it has none, or holds so
/// much else that it must be damaged.
std::string mp3_frames(std::string_view file);

} // namespace carmine
