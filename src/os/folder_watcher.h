#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "os/descriptor.h"

namespace carmine::os {

/// Notices when files of one kind are saved, moved or deleted in a folder, at any depth and behind links.
class FolderWatcher {
public:
    /// The folder need not exist yet. Throws std::system_error when the system has no room for another watcher.
    FolderWatcher(std::string folder, std::string extension);

    /// Whether that has happened since the last call. Never waits.
    bool changed();

private:
    void watch_folders();
    void watch_tree(const std::filesystem::path& folder, std::set<std::filesystem::path>& seen);
    void watch_link(std::filesystem::path link);

    std::string folder_;
    std::string extension_;
    Descriptor events_;
    /// The links in the folder, and the names of what they lead to, which may have any extension.
    std::set<std::filesystem::path> links_;
    std::set<std::string, std::less<>> target_names_;
};

} // namespace carmine::os
