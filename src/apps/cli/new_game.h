#pragma once

#include <string>

namespace carmine {

/// Copies one of the engine's templates into `folder`, and gives the copy an id and a title of its own.
/// Throws Error, leaving nothing behind, if there is no such template or the folder is not empty or not writable.
void create_game(const std::string& folder, const std::string& template_name = "empty");

} // namespace carmine
