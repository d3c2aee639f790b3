#pragma once

#include <string>

namespace carmine {

class GameFiles;

/// Whether game.json gives an "id". Without one, GameConfig::id is the folder's name, which other games may have too.
bool has_own_id(const GameFiles& game);

/// The folder for a game's saves, certificate and known hosts, which from then on belongs to that game. It is named
/// after the id. A game without one is recognised by its folder, also after that was moved or renamed.
std::string claim_data_folder(const GameFiles& game);

/// For a game without an id: the name that its folder had when it was first played here, or else has.
std::string first_known_name(const GameFiles& game);

} // namespace carmine
