#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "audio/sound_device.h"

namespace carmine {

class GameFolder;

/// Finds a game's sounds by name, and has each checked once.
class ClipLibrary {
public:
    ClipLibrary(const GameFolder& folder, SoundDevice& device) : folder_(folder), device_(device) {}

    /// A file in sounds/, with or without that folder and its extension. The result lasts as long as the library.
    /// Throws Error when it is missing or cannot be played.
    const Clip& find(std::string_view name);

private:
    std::string file_named(std::string_view name) const;

    const GameFolder& folder_;
    SoundDevice& device_;
    std::map<std::string, Clip> by_file_;
    std::map<std::string, const Clip*, std::less<>> by_name_;
};

} // namespace carmine
