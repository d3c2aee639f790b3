#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "os/socket.h"

namespace carmine::os {

void set_environment(const char* name, const std::string& value);
void unset_environment(const char* name);

/// Loads a shared library for good, if the system has it.
void preload_library(const char* name);
/// Gives the heap's unused pages back to the system.
void release_free_memory();

/// Turns this process into that program. It returns only if it cannot, and says why.
std::error_code replace_process(std::string program, std::vector<std::string> arguments);
/// Runs `work` in a copy of this process, and gives its exit status, or nothing if it was killed. An exception that
/// leaves `work` aborts the copy. Throws std::system_error when there is no room for a process.
std::optional<int> run_in_child(const std::function<int()>& work);

/// For a new process, just before it turns into its program: gives it a process group of its own, and `parent`.
void prepare_child(const Socket& parent);
/// The socket that prepare_child gave this process, or an empty one. Call it once.
Socket take_parent_socket();
/// Once the socket's other end closes, kills this process, and its group if it leads one, whatever they are doing.
void die_on_hangup(const Socket& socket);
void kill_process_group(std::int64_t leader);
/// Such as "Segmentation fault", for the code that a crashed process ended with.
std::string describe_crash(int code);

} // namespace carmine::os
