#include "core/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "core/descriptor.h"
#include "core/error.h"
#include "core/text.h"

namespace carmine {

namespace fs = std::filesystem;

namespace {

std::string system_reason() { return std::generic_category().message(errno); }

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(file, bytes.data(), bytes.size()));
        if (written < 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace

std::string read_file(const std::string& path, const std::string& shown_as, std::size_t limit) {
    const auto failure = [&](const std::string& reason) {
        return Error({shown_as}, concat("cannot read this file: ", reason));
    };
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || ::fstat(file.get(), &status) != 0) {
        throw failure(system_reason());
    }
    if (!S_ISREG(status.st_mode)) {
        throw failure(S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a regular file");
    }
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size > limit) {
        throw failure(concat("it is larger than the limit of ", limit / kMegabyte, " MB"));
    }
    std::string bytes(size, '\0');
    std::size_t filled = 0;
    while (filled < size) {
        const ssize_t count = TEMP_FAILURE_RETRY(::read(file.get(), &bytes[filled], size - filled));
        if (count < 0) {
            throw failure(system_reason());
        }
        if (count == 0) {
            break;
        }
        filled += static_cast<std::size_t>(count);
    }
    bytes.resize(filled);
    return bytes;
}

void write_atomically(const std::string& path, std::string_view bytes) {
    std::error_code unresolved;
    // Writing through a symbolic link keeps the link.
    fs::path target = fs::weakly_canonical(fs::absolute(path), unresolved);
    if (unresolved) {
        target = fs::absolute(path);
    }
    struct stat existing{};
    const bool exists = ::stat(target.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        throw Error({path}, "cannot write this file: something that is not a regular file is in its place");
    }
    const fs::path temporary = target.parent_path() / concat(".", target.filename().string(), ".", ::getpid(), ".tmp");
    const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
    const bool written = file && (!exists || ::fchmod(file.get(), existing.st_mode & 0777U) == 0) &&
                         write_all(file.get(), bytes) && ::fsync(file.get()) == 0 &&
                         ::rename(temporary.c_str(), target.c_str()) == 0;
    if (!written) {
        const std::string reason = system_reason();
        ::unlink(temporary.c_str());
        throw Error({path}, concat("cannot write this file: ", reason));
    }
    // The rename survives a power cut only once the folder is on disk too.
    if (const Descriptor folder(::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)); folder) {
        ::fsync(folder.get());
    }
}

std::string engine_file(std::string_view relative) {
    return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "carmine" / relative;
}

} // namespace carmine
