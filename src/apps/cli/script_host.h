#pragma once

namespace carmine {

class EditorLink;
class GameFiles;

/// Describes a game's scripts to the editor, and runs its tools on the levels that the editor sends, until it ends.
void host_scripts(const GameFiles& files, EditorLink& link);

} // namespace carmine
