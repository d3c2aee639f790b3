#include "apps/editor/window/level_keeper.h"

#include "apps/editor/model/new_files.h"
#include "apps/editor/model/qt_text.h"
#include "apps/editor/model/workspace.h"
#include "apps/editor/widgets/controls.h"
#include "core/text.h"

namespace carmine {

bool LevelKeeper::save() {
    OpenLevel& level = workspace_.level;
    try {
        if (!level.document().changed_on_disk()) {
            level.save();
            return true;
        }
        const QString answer =
            ask(window_, "Changed on Disk",
                qt(concat("Another program has changed ", level.document().file(),
                          " since it was opened.\n\nIf you reload it, Undo brings your own version back.")),
                {"Reload Theirs", "Overwrite with Mine", "Cancel"}, 2);
        if (answer == "Overwrite with Mine") {
            level.save(true);
            return true;
        }
        if (answer == "Reload Theirs") {
            level.reload();
        }
    } catch (const Error& error) {
        tell(window_, "Not Saved", error);
    }
    return false;
}

bool LevelKeeper::settle_unsaved() {
    if (!workspace_.level.modified()) {
        return true;
    }
    const QString answer = ask(window_, "Unsaved Changes",
                               qt(concat("Save the changes to the level ", quote(workspace_.level.name()), "?")),
                               {"Save", "Discard", "Cancel"});
    return answer == "Discard" || (answer == "Save" && save());
}

void LevelKeeper::open(const std::string& name) {
    try {
        if (name != workspace_.level.name() && settle_unsaved()) {
            workspace_.level.open(name);
        }
    } catch (const Error& error) {
        workspace_.diagnostics.error(error);
        tell(window_, "Not Opened", error);
    }
}

void LevelKeeper::make_new() {
    if (settle_unsaved()) {
        ask_name(window_, "New Level", "The level's name, as Game.load_scene takes it:",
                 [this](const std::string& name) { create_level(workspace_, name); });
    }
}

bool LevelKeeper::close() {
    if (!settle_unsaved()) {
        return false;
    }
    recovery_.give_up();
    return true;
}

void LevelKeeper::offer_lost_work() {
    for (const LostWork& work : recovery_.lost_work()) {
        const char* caution = work.outdated ? "\n\nThe level's file has changed since. Recovering replaces those "
                                              "changes in the editor, and saving then replaces them on disk."
                                            : "";
        const QString answer =
            ask(window_, "Unsaved Work",
                qt(concat("The editor ended with unsaved changes to the level ", quote(work.level), ".", caution)),
                {"Recover", "Discard", "Ask Next Time"});
        if (answer == "Discard") {
            Recovery::discard(work);
        } else if (answer == "Recover") {
            try {
                // One level is open at a time, so any other work waits for the next start.
                recovery_.restore(work);
                return;
            } catch (const Error& error) {
                tell(window_, "Not Recovered", error);
            }
        }
    }
}

} // namespace carmine
