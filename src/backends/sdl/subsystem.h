#pragma once

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_init.h>

namespace carmine {

/// Keeps a part of SDL running. It is false, and SDL_GetError says why, if that part did not start.
class Subsystem {
public:
    explicit Subsystem(SDL_InitFlags part) : part_(part) {
        // Signals belong to Ruby.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        started_ = SDL_InitSubSystem(part);
    }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() {
        if (started_) {
            SDL_QuitSubSystem(part_);
        }
        if (SDL_WasInit(0) == 0) {
            SDL_Quit();
        }
    }

    explicit operator bool() const { return started_; }

private:
    SDL_InitFlags part_;
    bool started_ = false;
};

} // namespace carmine
