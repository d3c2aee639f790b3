#pragma once

#include <string>
#include <string_view>

namespace carmine {

struct Mp3Frames {
    std::string bytes;
    /// As in a file that was joined from several.
    bool mixed_formats = false;
};

/// The whole frames of an MP3 file, without its tags, padding or a cut last frame. Empty when it has none, or holds so
/// much else that it must be damaged.
Mp3Frames mp3_frames(std::string_view file);

} // namespace carmine
