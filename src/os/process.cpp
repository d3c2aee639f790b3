#include "os/process.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "os/thread.h"

namespace carmine::os {

namespace {

constexpr int kParentDescriptor = 3;

[[noreturn]] void run_and_exit(const std::function<int()>& work) noexcept {
    const int status = work();
    std::fflush(nullptr);
    ::_exit(status);
}

} // namespace

void set_environment(const char* name, const std::string& value) { ::setenv(name, value.c_str(), 1); }

void unset_environment(const char* name) { ::unsetenv(name); }

void preload_library(const char* name) { ::dlopen(name, RTLD_NOW); }

void release_free_memory() { ::malloc_trim(0); }

std::error_code replace_process(std::string program, std::vector<std::string> arguments) {
    std::vector<char*> words{program.data()};
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);
    ::execv(program.c_str(), words.data());
    return last_error();
}

std::optional<int> run_in_child(const std::function<int()>& work) {
    std::fflush(nullptr);
    const pid_t child = ::fork();
    if (child == 0) run_and_exit(work);
    int ending = 0;
    if (child < 0 || TEMP_FAILURE_RETRY(::waitpid(child, &ending, 0)) < 0) {
        throw std::system_error(last_error(), "cannot run another process");
    }
    return WIFEXITED(ending) ? std::optional(WEXITSTATUS(ending)) : std::nullopt;
}

void prepare_child(const Socket& parent) {
    ::setsid();
    ::dup2(parent.get(), kParentDescriptor);
    ::fcntl(kParentDescriptor, F_SETFD, 0);
}

Socket take_parent_socket() {
    struct stat status{};
    if (::fstat(kParentDescriptor, &status) != 0 || !S_ISSOCK(status.st_mode)) return {};
    ::fcntl(kParentDescriptor, F_SETFD, FD_CLOEXEC);
    return Socket(kParentDescriptor);
}

// On a thread of its own, since the main one may be stuck in a script.
void die_on_hangup(const Socket& socket) {
    const BlockedSignals blocked;
    std::thread([watched = socket.duplicate()] {
        pollfd request{.fd = watched.get(), .events = POLLRDHUP};
        while (::poll(&request, 1, -1) <= 0) {
        }
        ::kill(::getpgrp() == ::getpid() ? 0 : ::getpid(), SIGKILL);
    }).detach();
}

void kill_process_group(std::int64_t leader) {
    if (leader > 0) ::killpg(static_cast<pid_t>(leader), SIGKILL);
}

std::string describe_crash(int code) { return ::strsignal(code); }

} // namespace carmine::os
