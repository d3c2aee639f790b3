#pragma once

#include "backends/opengl/gl.h"
#include "draw/extent.h"

namespace carmine {

/// A framebuffer off screen, which takes whatever size is asked of it.
class RenderTarget {
public:
    struct Format {
        GLenum color = GL_RGBA8;
        bool depth = false;
        /// 0 for one sample a pixel.
        int samples = 0;
    };

    RenderTarget(const Gl& gl, Format format) : gl_(gl), format_(format) {}

    /// Binds it, and gives its name. Throws Error when the driver cannot make it.
    GLuint bind(Extent size);

private:
    GlRenderbuffer attach(GLenum attachment, GLenum format, Extent size) const;

    const Gl& gl_;
    Format format_;
    Extent size_;
    GlFramebuffer framebuffer_{gl_};
    GlRenderbuffer color_;
    GlRenderbuffer depth_;
};

} // namespace carmine
