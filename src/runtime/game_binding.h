#pragma once

namespace carmine {

class Binder;
class Engine;

/// Binds what Ruby's Game module asks of the engine as a whole.
void bind_game(Binder& native, Engine& engine);

} // namespace carmine
