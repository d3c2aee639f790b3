#include "backends/opengl/canvas_pass.h"

#include <gtest/gtest.h>

#include "backends/opengl/gl.h"
#include "backends/opengl/render_target.h"
#include "backends/sdl/gl_window.h"
#include "backends/sdl/subsystem.h"
#include "draw/canvas/canvas_batcher.h"

namespace carmine {
namespace {

constexpr Extent kSize{4, 4};

struct CanvasPassTest : testing::Test {
    /// Fills the picture with an image of one pixel, and gives what the picture then holds.
    Color show(const std::shared_ptr<const Image>& image) {
        CanvasList list;
        CanvasBatcher(kSize, kSize, list).sprite(ImageRegion::whole(image), {.box = {0, 0, 4, 4}});
        target.bind(kSize);
        pass.draw(list, kSize);
        Color shown;
        gl.ReadPixels(2, 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &shown);
        return shown;
    }

    bool offscreen = SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    Subsystem video{SDL_INIT_VIDEO};
    GlWindow window{"", kSize, 0};
    Gl gl{SDL_GL_GetProcAddress};
    RenderTarget target{gl, {}};
    CanvasPass pass{gl};
};

std::shared_ptr<const Image> grey(std::uint8_t level) {
    return std::make_shared<Image>(Image{1, 1, {level, level, level, 255}});
}

TEST_F(CanvasPassTest, ShowsEachLevelExactlyThoughImagesComeAndGo) {
    for (int number = 0; number < 256; ++number) {
        const auto level = static_cast<std::uint8_t>(number);
        EXPECT_EQ(show(grey(level)), (Color{level, level, level}));
    }
    EXPECT_EQ(gl.GetError(), GLenum{GL_NO_ERROR});
}

TEST_F(CanvasPassTest, KeepsATextureOnlyWhileItsImageLives) {
    const auto is_texture = reinterpret_cast<PFNGLISTEXTUREPROC>(SDL_GL_GetProcAddress("glIsTexture"));
    auto image = grey(9);
    show(image);
    GLint texture = 0;
    gl.GetIntegerv(GL_TEXTURE_BINDING_2D, &texture);
    pass.draw({}, kSize);
    EXPECT_TRUE(is_texture(texture));
    image.reset();
    pass.draw({}, kSize);
    EXPECT_FALSE(is_texture(texture));
}

} // namespace
} // namespace carmine
