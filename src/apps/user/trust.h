#pragma once

namespace carmine {

class GameFiles;

/// Whether the editor may run this game's scripts unasked. Trust goes with the folder and the id in game.json, so a
/// copy of the game does not have it, and neither does another game put in its place.
bool is_trusted(const GameFiles& game);
/// Throws Error when it cannot be written down.
void remember_trust(const GameFiles& game);

} // namespace carmine
