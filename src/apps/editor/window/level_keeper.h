#pragma once

#include <string>

#include "apps/editor/model/recovery.h"

namespace carmine {

class Workspace;

/// Saves, opens and makes levels, and asks the user wherever work could be lost.
class LevelKeeper {
public:
    LevelKeeper(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window), recovery_(workspace) {}

    /// Says whether the level is now on disk as it stands.
    bool save();
    void open(const std::string& name);
    void make_new();
    /// Says whether the editor may close.
    bool close();
    void offer_lost_work();

private:
    /// Says whether the level may be left.
    bool settle_unsaved();

    Workspace& workspace_;
    QWidget* window_;
    Recovery recovery_;
};

} // namespace carmine
