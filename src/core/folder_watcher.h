#pragma once

#include <string>

#include "core/descriptor.h"

namespace carmine {

/// Notices when files of one kind are saved, moved or deleted in a folder, at any depth.
class FolderWatcher {
public:
    /// The folder need not exist yet. Throws Error when the system has no room for another watcher.
    FolderWatcher(std::string folder, std::string extension);

    /// Whether that has happened since the last call. Never waits.
    bool changed();

private:
    void watch_folders();

    std::string folder_;
    std::string extension_;
    Descriptor events_;
};

} // namespace carmine
