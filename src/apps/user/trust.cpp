#include "apps/user/trust.h"

#include <filesystem>

#include "apps/user/user_data.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "level/game_files.h"

namespace carmine {

namespace {

std::string record_file(const GameFiles& game) { return editor_data("trusted/" + file_name_for(game.folder().root())); }

std::string record_of(const GameFiles& game) { return concat(game.folder().root(), "\n", game.config().id, "\n"); }

} // namespace

bool is_trusted(const GameFiles& game) {
    try {
        return read_file(record_file(game), "", kMegabyte) == record_of(game);
    } catch (const Error&) {
        return false;
    }
}

void remember_trust(const GameFiles& game) {
    const std::filesystem::path file = record_file(game);
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
    write_atomically(file, record_of(game));
}

} // namespace carmine
