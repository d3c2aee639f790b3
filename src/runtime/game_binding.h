#pragma once

namespace carmine {

class Binder;

/// Binds what Ruby's Game module asks of the engine as a whole. Its functions need context<Engine>.
void bind_game(Binder& native);

} // namespace carmine
