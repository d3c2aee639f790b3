#include <optional>

#include "backends/sdl/displays.h"
#include "backends/sdl/gl_window.h"
#include "backends/sdl/subsystem.h"
#include "core/error.h"
#include "core/game_config.h"
#include "core/text.h"
#include "input/input_snapshot.h"

namespace carmine {

namespace {

class Headless final : public Display {
public:
    explicit Headless(Extent size) : size_(size) {}

    void poll(InputSnapshot& snapshot) override { snapshot = {}; }
    Extent size() const override { return size_; }
    void set_mouse_locked(bool /*locked*/) override {}

    Image capture(const DrawList& list) override {
        if (!window_) {
            start_graphics();
        }
        return window_->renderer().capture(list);
    }

private:
    void start_graphics() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
        if (!video_.emplace(SDL_INIT_VIDEO)) {
            throw Error(concat("cannot draw without a window: ", SDL_GetError()));
        }
        // Pictures are drawn in the renderer's own buffers, so this window only carries the context.
        window_ = std::make_unique<GlWindow>("", Extent{1, 1}, 0);
    }

    Extent size_;
    std::optional<Subsystem> video_;
    std::unique_ptr<GlWindow> window_;
};

} // namespace

std::unique_ptr<Display> open_headless(const GameConfig& config) {
    return std::make_unique<Headless>(Extent{config.window_width, config.window_height});
}

} // namespace carmine
