#pragma once

#include <SDL3/SDL_events.h>

#include <chrono>
#include <string>

namespace carmine {

/// Keeps a window's text input on only while the game reads text, since an input method takes keys for itself.
class TextInput {
public:
    explicit TextInput(SDL_Window* window) : window_(window) {}

    void want() { wanted_ = true; }
    /// Call before the frame's events are fetched.
    void update();
    /// Adds what an event types. While text input is off that is a key's own character, so that a script which
    /// begins to read misses nothing.
    void handle(const SDL_Event& event, std::string& text) const;

private:
    SDL_Window* window_;
    bool wanted_ = false;
    std::chrono::steady_clock::time_point needed_until_;
};

} // namespace carmine
