#pragma once

#include <SDL3/SDL_video.h>

#include <memory>
#include <string>

#include "backends/opengl/gl_renderer.h"
#include "draw/extent.h"

namespace carmine {

/// A hidden window with an OpenGL context and a renderer. SDL's video must be running.
class GlWindow {
public:
    /// Throws Error when there is no OpenGL 3.3.
    GlWindow(const std::string& title, Extent size, SDL_WindowFlags flags);
    GlWindow(const GlWindow&) = delete;
    GlWindow& operator=(const GlWindow&) = delete;
    ~GlWindow();

    SDL_Window* get() const { return window_.get(); }
    /// With its context made current.
    GlRenderer& renderer();

private:
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<SDL_GLContextState, decltype(&SDL_GL_DestroyContext)> context_{nullptr, SDL_GL_DestroyContext};
    std::unique_ptr<GlRenderer> renderer_;
};

} // namespace carmine
