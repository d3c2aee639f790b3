#pragma once

namespace carmine {

class Binder;
class EditorLink;
class GameFiles;

/// Its functions work only inside host_scripts.
void bind_script_host(Binder& native);
/// Describes a game's scripts to the editor, and runs its tools on the levels that the editor sends, until it ends.
void host_scripts(const GameFiles& files, EditorLink& link);

} // namespace carmine
