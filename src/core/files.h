#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace carmine {

constexpr std::size_t kMegabyte = std::size_t{1024} * 1024;

/// The bytes of a regular file. Throws Error, located at `shown_as`, when it is unreadable or over `limit` bytes.
std::string read_file(const std::string& path, const std::string& shown_as, std::size_t limit);

/// Replaces a file so that a crash at any moment leaves either the old bytes or the new. Throws Error.
void write_atomically(const std::string& path, std::string_view bytes);

/// The path of one of the engine's own files, under share/carmine beside the program's folder.
std::string engine_file(std::string_view relative);

} // namespace carmine
