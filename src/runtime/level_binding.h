#pragma once

namespace carmine {

class Binder;

/// Binds Scene.dump. Call bind_game first.
void bind_level(Binder& native);

} // namespace carmine
