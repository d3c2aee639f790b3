#pragma once

#include "apps/link/channel.h"
#include "core/diagnostics.h"

namespace carmine {

class Engine;

/// A child's line to the editor. From the moment it is made, the process and those it starts end when the editor does.
class EditorLink {
public:
    /// Throws Error when no editor started this process.
    EditorLink();

    /// Reports to the editor.
    Diagnostics& diagnostics() { return diagnostics_; }
    /// Waits until it has gone out, so that it is not lost in a crash.
    void send(const Json& message);
    /// The next message, if one comes within the time.
    std::optional<Json> receive(int milliseconds);
    /// The same, for a tenth of a second in which the game's threads run.
    std::optional<Json> receive_while_idle(Engine& engine);
    /// Waits for the next message. Throws Error when the process is told to end instead.
    Json await();

private:
    Channel channel_;
    Diagnostics diagnostics_;
};

} // namespace carmine
