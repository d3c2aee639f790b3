#include "apps/editor/model/workspace.h"

#include <algorithm>

namespace carmine {

namespace {

std::string level_to_open(const GameFiles& game, const std::string& wanted) {
    if (game.is_lone_model()) {
        throw Error({game.model_of(GameFiles::kMainLevel)},
                    "the editor needs a game's folder: make one with `carmine new`, and put this model in its scenes/");
    }
    if (!wanted.empty()) {
        return game.level_named(wanted);
    }
    const std::vector<std::string> names = game.level_names();
    const bool has_main = std::ranges::find(names, GameFiles::kMainLevel) != names.end();
    return has_main || names.empty() ? GameFiles::kMainLevel : names.front();
}

} // namespace

Workspace::Workspace(const std::string& game_folder, const std::string& level_name)
    : diagnostics([this](const Diagnostic& diagnostic) { console.add(diagnostic); }), game(game_folder, diagnostics),
      assets(game.folder(), diagnostics), level(game, assets, level_to_open(game, level_name)) {
    const auto report_problems = [this](const LevelChange& change) {
        if (change.reach == LevelChange::Reach::Opened) {
            diagnostics.forget();
        }
        if (change.reach != LevelChange::Reach::Objects) {
            for (const Diagnostic& problem : level.document().problems()) diagnostics.report(problem);
        }
    };
    report_problems({});
    level.changed.connect(&console, report_problems);
    level.refused.connect(
        &console, [this](const Error& error) { console.add({.where = error.where(), .message = error.what()}); });
}

void Workspace::trust() {
    if (!trusted_) {
        trusted_ = true;
        became_trusted.notify();
    }
}

} // namespace carmine
