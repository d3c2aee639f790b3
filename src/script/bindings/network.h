#pragma once

namespace carmine {

class Binder;

/// Its functions need context<net::Session>.
void bind_network(Binder& native);

} // namespace carmine
