#pragma once

namespace carmine {

/// Becomes carmine-server, a program of its own that needs no display or sound. `words` are the arguments from `serve`
/// on, as main got them. Throws Error when it cannot.
[[noreturn]] void become_server(char** words);

} // namespace carmine
