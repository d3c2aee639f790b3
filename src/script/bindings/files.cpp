#include "core/files.h"

#include "core/game_folder.h"
#include "script/binding.h"

namespace carmine {

namespace {

constexpr std::size_t kLargestScript = 16 * kMegabyte;

std::string engine_path(Services& /*game*/, std::string_view relative) { return engine_file(relative); }
std::string game_root(Services& game) { return game.folder.root(); }
std::string game_path(Services& game, const std::string& relative) { return game.folder.resolve(relative); }
std::vector<std::string> list_files(Services& game, const std::string& folder) { return game.folder.list(folder); }

std::string read_script(Services& game, const std::string& relative) {
    return game.folder.read_text(relative, kLargestScript);
}

} // namespace

void bind_files(Binder& native) {
    native.define<engine_path>("engine_path");
    native.define<game_root>("game_root");
    native.define<game_path>("game_path");
    native.define<list_files>("list_files");
    native.define<read_script>("read_script");
}

} // namespace carmine
