#include "os/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace carmine::os {

namespace fs = std::filesystem;

namespace {

std::int64_t nanoseconds(timespec time) { return (time.tv_sec * 1'000'000'000) + time.tv_nsec; }

FileStatus describe(const struct stat& status) {
    return {.is_regular = S_ISREG(status.st_mode),
            .is_folder = S_ISDIR(status.st_mode),
            .id = status.st_ino,
            .size = status.st_size,
            .modified_ns = nanoseconds(status.st_mtim),
            .changed_ns = nanoseconds(status.st_ctim)};
}

Descriptor open_folder(const fs::path& folder) {
    return Descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

void discard(const char* draft) {
    const int cause = errno;
    ::unlink(draft);
    errno = cause;
}

} // namespace

File File::open(const fs::path& path) { return File(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)); }

File File::create(const fs::path& path) {
    std::signal(SIGXFSZ, SIG_IGN);
    return File(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0666));
}

std::optional<FileStatus> File::status() const {
    struct stat status{};
    return *this && ::fstat(get(), &status) == 0 ? std::optional(describe(status)) : std::nullopt;
}

std::optional<std::size_t> File::read(std::span<char> bytes) const {
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const ssize_t count = TEMP_FAILURE_RETRY(::read(get(), &bytes[filled], bytes.size() - filled));
        if (count < 0) return std::nullopt;
        if (count == 0) break;
        filled += static_cast<std::size_t>(count);
    }
    return filled;
}

bool File::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(get(), bytes.data(), bytes.size()));
        if (written < 0) return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool File::truncate(std::size_t size) const { return ::ftruncate(get(), static_cast<off_t>(size)) == 0; }

void File::prefetch() const { ::posix_fadvise(get(), 0, 0, POSIX_FADV_WILLNEED); }

std::optional<FileStatus> file_status(const fs::path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? std::optional(describe(status)) : std::nullopt;
}

// The inode's number alone would not do, since a deleted file's is soon given to a new one.
std::string file_identity(const fs::path& path) {
    constexpr unsigned kWanted = STATX_INO | STATX_BTIME;
    struct statx status{};
    if (::statx(AT_FDCWD, path.c_str(), 0, kWanted, &status) != 0 || (status.stx_mask & kWanted) != kWanted ||
        status.stx_btime.tv_sec == 0) {
        return "";
    }
    return std::to_string(status.stx_ino) + " " + std::to_string(status.stx_btime.tv_sec) + " " +
           std::to_string(status.stx_btime.tv_nsec);
}

bool is_writable(const fs::path& path) { return ::access(path.c_str(), W_OK) == 0; }

bool replace_file(const fs::path& path, std::string_view bytes) {
    struct stat existing{};
    const bool exists = ::stat(path.c_str(), &existing) == 0;
    const fs::path draft =
        path.parent_path() / ("." + path.filename().string() + "." + std::to_string(::getpid()) + ".tmp");
    const File file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
    const bool written = file && (!exists || ::fchmod(file.get(), existing.st_mode & 0777U) == 0) &&
                         file.write(bytes) && ::fsync(file.get()) == 0 && ::rename(draft.c_str(), path.c_str()) == 0;
    if (!written) {
        discard(draft.c_str());
    } else if (const Descriptor folder = open_folder(path.parent_path())) {
        // The rename survives a power cut only once the folder is on disk too.
        ::fsync(folder.get());
    }
    return written;
}

bool create_private_file(const fs::path& path, std::string_view bytes) {
    std::string draft = path.string() + ".XXXXXX";
    const File file(::mkostemp(draft.data(), O_CLOEXEC));
    const bool created =
        file && file.write(bytes) && ::fsync(file.get()) == 0 &&
        (::link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST || ::rename(draft.c_str(), path.c_str()) == 0);
    discard(draft.c_str());
    return created;
}

Descriptor lock_folder(const fs::path& folder) {
    Descriptor lock = open_folder(folder);
    return lock && ::flock(lock.get(), LOCK_EX) == 0 ? std::move(lock) : Descriptor();
}

} // namespace carmine::os
