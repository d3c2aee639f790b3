#include "os/folder_watcher.h"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <system_error>

namespace carmine::os {

namespace fs = std::filesystem;

namespace {

/// Editors save either by writing and closing, or by renaming a finished file. Neither shows a half-written one.
constexpr std::uint32_t kFileEvents = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE;
/// Ends a loop of links.
constexpr int kMostHops = 8;

} // namespace

FolderWatcher::FolderWatcher(std::string folder, std::string extension)
    : folder_(std::move(folder)), extension_(std::move(extension)), events_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    if (!events_ || ::inotify_add_watch(events_.get(), fs::path(folder_).parent_path().c_str(),
                                        IN_CREATE | IN_MOVED_TO | IN_ONLYDIR) < 0) {
        throw std::system_error(last_error(), "cannot watch for changed files");
    }
    watch_folders();
}

bool FolderWatcher::changed() {
    bool files = false;
    bool folders = false;
    bool entries = false;
    alignas(inotify_event) std::array<char, 4096> buffer;
    for (ssize_t size = 0; (size = ::read(events_.get(), buffer.data(), buffer.size())) > 0;) {
        for (const char* next = buffer.data(); next < buffer.data() + size;) {
            const auto* event = reinterpret_cast<const inotify_event*>(next);
            const std::string_view name = event->len > 0 ? static_cast<const char*>(event->name) : "";
            folders |= (event->mask & (IN_ISDIR | IN_Q_OVERFLOW)) != 0;
            files |= (event->mask & kFileEvents) != 0 && (name.ends_with(extension_) || target_names_.contains(name));
            entries |= (event->mask & (IN_CREATE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE)) != 0;
            next += sizeof(inotify_event) + event->len;
        }
    }
    if (folders || entries) {
        // Making a link writes no file, so it shows only here.
        const std::set<fs::path> earlier = links_;
        watch_folders();
        files |= links_ != earlier;
    }
    return files || folders;
}

void FolderWatcher::watch_folders() {
    links_.clear();
    target_names_.clear();
    std::set<fs::path> seen;
    watch_link(folder_);
    watch_tree(folder_, seen);
}

void FolderWatcher::watch_tree(const fs::path& folder, std::set<fs::path>& seen) {
    // A folder may vanish while it is walked. The event of that brings this here again.
    std::error_code error;
    const fs::path real = fs::canonical(folder, error);
    if (error || !seen.insert(real).second) {
        return;
    }
    ::inotify_add_watch(events_.get(), real.c_str(), kFileEvents | IN_CREATE | IN_ONLYDIR | IN_MASK_ADD);
    for (fs::directory_iterator entry(real, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        const bool is_folder = entry->is_directory(ignored);
        if (is_folder || entry->path().native().ends_with(extension_)) {
            watch_link(entry->path());
        }
        if (is_folder) {
            watch_tree(entry->path(), seen);
        }
    }
}

// The target's folder is watched rather than the target, which saving by renaming would replace.
void FolderWatcher::watch_link(fs::path link) {
    std::error_code error;
    for (int hop = 0; hop < kMostHops && fs::is_symlink(link, error); ++hop) {
        links_.insert(link);
        link = link.parent_path() / fs::read_symlink(link, error);
        target_names_.insert(link.filename());
        ::inotify_add_watch(events_.get(), link.parent_path().c_str(), kFileEvents | IN_ONLYDIR | IN_MASK_ADD);
    }
}

} // namespace carmine::os
