#include "core/folder_watcher.h"

#include <sys/inotify.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "core/error.h"
#include "core/text.h"

namespace carmine {

namespace fs = std::filesystem;

namespace {

/// Editors save either by writing and closing, or by renaming a finished file. Neither shows a half-written one.
constexpr std::uint32_t kFileEvents = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE;

} // namespace

FolderWatcher::FolderWatcher(std::string folder, std::string extension)
    : folder_(std::move(folder)), extension_(std::move(extension)), events_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    if (!events_ || ::inotify_add_watch(events_.get(), fs::path(folder_).parent_path().c_str(),
                                        IN_CREATE | IN_MOVED_TO | IN_ONLYDIR) < 0) {
        throw Error(concat("cannot watch for changed files: ", std::generic_category().message(errno)));
    }
    watch_folders();
}

bool FolderWatcher::changed() {
    bool files = false;
    bool folders = false;
    alignas(inotify_event) std::array<char, 4096> buffer;
    for (ssize_t size = 0; (size = ::read(events_.get(), buffer.data(), buffer.size())) > 0;) {
        for (const char* next = buffer.data(); next < buffer.data() + size;) {
            const auto* event = reinterpret_cast<const inotify_event*>(next);
            const std::string_view name = event->len > 0 ? static_cast<const char*>(event->name) : "";
            folders |= (event->mask & (IN_ISDIR | IN_Q_OVERFLOW)) != 0;
            files |= (event->mask & kFileEvents) != 0 && name.ends_with(extension_);
            next += sizeof(inotify_event) + event->len;
        }
    }
    if (folders) {
        watch_folders();
    }
    return files || folders;
}

void FolderWatcher::watch_folders() {
    const auto watch = [&](const fs::path& folder) {
        ::inotify_add_watch(events_.get(), folder.c_str(), kFileEvents | IN_CREATE | IN_ONLYDIR);
    };
    watch(folder_);
    // A folder may vanish while it is walked. The event of that brings this here again.
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
        if (std::error_code ignored; entry->is_directory(ignored)) {
            watch(entry->path());
        }
    }
}

} // namespace carmine
