#pragma once

namespace carmine {

class Binder;

namespace net {
class Session;
}

void bind_network(Binder& native, net::Session& session);

} // namespace carmine
