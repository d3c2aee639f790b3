#pragma once

#include <SDL3/SDL_loadso.h>
#include <SDL3/SDL_system.h>
#include <SDL3/SDL_video.h>

#include <bitset>
#include <memory>

namespace carmine {

/// During text input on X11, SDL reports neither a dead key nor the key after it. While this lives, they are added to
/// SDL's events. The text that they compose is left as it is.
class DeadKeys {
public:
    explicit DeadKeys(SDL_Window* window);
    ~DeadKeys();
    DeadKeys(const DeadKeys&) = delete;
    DeadKeys& operator=(const DeadKeys&) = delete;

private:
    void notice(XEvent& event);

    SDL_Window* window_;
    std::unique_ptr<SDL_SharedObject, decltype(&SDL_UnloadObject)> xlib_{nullptr, SDL_UnloadObject};
    SDL_FunctionPointer lookup_string_ = nullptr;
    bool composing_ = false;
    /// By X11's key codes: the keys whose press was added, so that their release must be too.
    std::bitset<256> added_;
};

} // namespace carmine
