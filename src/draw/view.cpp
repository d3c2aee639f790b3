#include "draw/view.h"

#include "core/game_config.h"
#include "draw/draw_list.h"

namespace carmine {

struct View::State {
    DrawList list;
};

View::View(World& /*world*/, const GameFolder& /*folder*/, const GameConfig& config, Diagnostics& /*diagnostics*/)
    : state_(std::make_unique<State>()) {
    state_->list.background = config.background;
}

View::~View() = default;

void View::reset() {}

void View::begin_frame() {}

void View::advance(double /*dt*/, double /*behind*/) {}

const DrawList& View::compose(Extent window, double /*behind*/) {
    state_->list.size = window;
    return state_->list;
}

} // namespace carmine
