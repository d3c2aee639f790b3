#pragma once

#include <string>
#include <string_view>

namespace carmine {

/// The path of one of the editor's own files. They lie outside every game, so that no game can bring its own.
std::string editor_data(std::string_view relative);
/// A short file name that stands for `text` on every run.
std::string file_name_for(std::string_view text);

} // namespace carmine
