#include "backends/sdl/gl_window.h"

#include "core/error.h"
#include "core/text.h"

namespace carmine {

GlWindow::GlWindow(const std::string& title, Extent size, SDL_WindowFlags flags) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    // The renderer has its own depth buffer, and a desktop would blend a window that had alpha.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    window_.reset(
        SDL_CreateWindow(title.c_str(), size.width, size.height, flags | SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
    if (window_) {
        context_.reset(SDL_GL_CreateContext(get()));
    }
    if (!context_) {
        throw Error(concat("cannot start OpenGL 3.3 (", SDL_GetError(),
                           "); install your graphics driver, or Mesa (libgl1-mesa-dri and libegl-mesa0 on Debian)"));
    }
    renderer_ = std::make_unique<GlRenderer>(SDL_GL_GetProcAddress);
}

GlWindow::~GlWindow() { SDL_GL_MakeCurrent(get(), context_.get()); }

GlRenderer& GlWindow::renderer() {
    SDL_GL_MakeCurrent(get(), context_.get());
    return *renderer_;
}

} // namespace carmine
