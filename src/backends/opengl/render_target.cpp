#include "backends/opengl/render_target.h"

#include "core/error.h"
#include "core/text.h"

namespace carmine {

GLuint RenderTarget::bind(Extent size) {
    gl_.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    if (size != size_) {
        size_ = {};
        color_ = attach(GL_COLOR_ATTACHMENT0, format_.color, size);
        if (format_.depth) {
            depth_ = attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size);
        }
        if (gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error(concat("the graphics driver cannot draw a picture of ", size.width, " by ", size.height,
                               " pixels; try a smaller window"));
        }
        size_ = size;
    }
    return framebuffer_.id();
}

GlRenderbuffer RenderTarget::attach(GLenum attachment, GLenum format, Extent size) const {
    GlRenderbuffer buffer(gl_);
    gl_.BindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    gl_.RenderbufferStorageMultisample(GL_RENDERBUFFER, format_.samples, format, size.width, size.height);
    gl_.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    return buffer;
}

} // namespace carmine
