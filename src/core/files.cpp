#include "core/files.h"

#include <filesystem>
#include <system_error>

#include "core/error.h"
#include "core/text.h"
#include "os/file.h"
#include "os/paths.h"

namespace carmine {

namespace fs = std::filesystem;

std::string read_file(const std::string& path, const std::string& shown_as, std::size_t limit) {
    const auto failure = [&](const std::string& reason) {
        return Error({shown_as}, concat("cannot read this file: ", reason));
    };
    const os::File file = os::File::open(path);
    const std::optional<os::FileStatus> status = file.status();
    if (!status) {
        throw failure(os::last_error().message());
    }
    if (!status->is_regular) {
        throw failure(status->is_folder ? "it is a folder" : "it is not a regular file");
    }
    const auto size = static_cast<std::size_t>(status->size);
    if (size > limit) {
        throw failure(concat("it is larger than the limit of ", limit / kMegabyte, " MB"));
    }
    std::string bytes(size, '\0');
    const std::optional<std::size_t> filled = file.read(bytes);
    if (!filled) {
        throw failure(os::last_error().message());
    }
    bytes.resize(*filled);
    return bytes;
}

void write_atomically(const std::string& path, std::string_view bytes) {
    std::error_code unresolved;
    // Writing through a symbolic link keeps the link.
    fs::path target = fs::weakly_canonical(fs::absolute(path), unresolved);
    if (unresolved) {
        target = fs::absolute(path);
    }
    if (const auto existing = os::file_status(target); existing && !existing->is_regular) {
        throw Error({path}, "cannot write this file: something that is not a regular file is in its place");
    }
    if (!os::replace_file(target, bytes)) {
        const std::string reason = os::last_error().message();
        throw Error({path}, concat("cannot write this file: ", reason));
    }
}

std::string engine_file(std::string_view relative) {
    return os::executable_path().parent_path().parent_path() / "share" / "carmine" / relative;
}

} // namespace carmine
