#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "os/descriptor.h"

/// False, nothing or an empty File means failure, and last_error() says why.
namespace carmine::os {

struct FileStatus {
    bool is_regular = false;
    bool is_folder = false;
    /// Differs between the files of one disk.
    std::uint64_t id = 0;
    std::int64_t size = 0;
    std::int64_t modified_ns = 0;
    /// Unlike the time of modification, that of the last change cannot be set back by a copy.
    std::int64_t changed_ns = 0;
};

/// An unbuffered file. Opening one never waits, even for a named pipe.
class File : public Descriptor {
public:
    using Descriptor::Descriptor;

    /// For reading.
    static File open(const std::filesystem::path& path);
    /// For writing, and empty. From then on, a limit on the size of files fails a write and does not end the process.
    static File create(const std::filesystem::path& path);

    std::optional<FileStatus> status() const;
    /// Gives how many bytes it read: fewer than there is room for only at the end.
    std::optional<std::size_t> read(std::span<char> bytes) const;
    bool write(std::string_view bytes) const;
    bool truncate(std::size_t size) const;
    /// Starts reading the whole file into the system's cache.
    void prefetch() const;
};

std::optional<FileStatus> file_status(const std::filesystem::path& path);
/// Text that a move within a disk keeps, and that no later file gets. Empty where the disk cannot tell.
std::string file_identity(const std::filesystem::path& path);
bool is_writable(const std::filesystem::path& path);

/// A crash at any moment leaves either the old bytes or the new. The file keeps its permissions.
bool replace_file(const std::filesystem::path& path, std::string_view bytes);
/// Only this user can read it. Of two processes that make it at once, the first wins and the other finds it whole.
bool create_private_file(const std::filesystem::path& path, std::string_view bytes);
/// Waits until nobody else holds the folder's lock, and holds it for as long as the result lives.
[[nodiscard]] Descriptor lock_folder(const std::filesystem::path& folder);

} // namespace carmine::os
