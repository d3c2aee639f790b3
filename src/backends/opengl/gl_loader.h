#pragma once

#include <functional>

namespace carmine {

using GlFunction = void (*)();
/// Finds an OpenGL function by its name, as SDL_GL_GetProcAddress does.
using GlLoader = std::function<GlFunction(const char*)>;

} // namespace carmine
