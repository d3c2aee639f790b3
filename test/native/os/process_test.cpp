#include "os/process.h"

#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <thread>

#include "os/paths.h"
#include "os/standard_streams.h"
#include "os/termination.h"
#include "os/thread.h"

namespace carmine::os {
namespace {

using testing::KilledBySignal;

[[noreturn]] void hang() {
    ::alarm(60);
    for (;;) ::pause();
}

bool is_blocked(int signal) {
    sigset_t mask;
    ::pthread_sigmask(SIG_BLOCK, nullptr, &mask);
    return ::sigismember(&mask, signal) == 1;
}

TEST(Processes, AChildGivesItsStatusUnlessItIsKilled) {
    EXPECT_EQ(run_in_child([] { return 7; }), 7);
    EXPECT_EQ(run_in_child([] { return std::raise(SIGKILL); }), std::nullopt);
}

TEST(Processes, AnotherProgramGetsItsArgumentsTheEnvironmentAndTheParentsSocket) {
    const std::pair<Socket, Socket> ends = Socket::pair(Transport::Stream);
    const auto status = run_in_child([&] {
        prepare_child(ends.second);
        set_environment("GREETING", "hello");
        return replace_process("/bin/sh", {"-c", R"(printf %s "$GREETING $0" >&3)", "a b"}).value();
    });
    EXPECT_EQ(status, 0);
    std::string heard(20, '\0');
    heard.resize(ends.first.receive(heard).count);
    EXPECT_EQ(heard, "hello a b");
    EXPECT_EQ(replace_process("/no/such/program", {}), std::errc::no_such_file_or_directory);
}

TEST(Processes, OneDiesWhenItsParentsSocketCloses) {
    const auto orphan = [] {
        std::pair<Socket, Socket> ends = Socket::pair(Transport::Stream);
        die_on_hangup(ends.second);
        ends.first = Socket();
        hang();
    };
    EXPECT_EXIT(orphan(), KilledBySignal(SIGKILL), "");
}

TEST(Processes, TerminationIsARequestAtFirstAndThenEndsOneThatIgnoresIt) {
    const auto stubborn = [] {
        listen_for_termination();
        std::fputs(termination_requested() ? "early" : "calm", stderr);
        std::raise(SIGTERM);
        std::fputs(termination_requested() ? " asked" : " deaf", stderr);
        hang();
    };
    EXPECT_EXIT(stubborn(), KilledBySignal(SIGTERM), "calm asked");
}

TEST(Paths, NameThisProgramAndTheUsersData) {
    EXPECT_EQ(executable_path().filename(), "os_test");
    set_environment("HOME", "/home/ada");
    set_environment("XDG_DATA_HOME", "relative");
    EXPECT_EQ(user_data_folder(), "/home/ada/.local/share");
    set_environment("XDG_DATA_HOME", "/data");
    EXPECT_EQ(user_data_folder(), "/data");
}

TEST(StandardStreams, AreDivertedAndThenPutBack) {
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    {
        const ReservedStdout output;
        std::fputs("chatter ", stdout);
        output.write("result ");
    }
    {
        const SilencedStderr silenced;
        std::fputs("noise ", stderr);
    }
    std::fputs("out", stdout);
    std::fputs("error", stderr);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "chatter error");
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "result out");
}

TEST(Threads, ThoseBegunWhileSignalsAreBlockedTakeNone) {
    {
        const BlockedSignals blocked;
        std::thread([] { EXPECT_TRUE(is_blocked(SIGINT)); }).join();
    }
    EXPECT_FALSE(is_blocked(SIGINT));
}

TEST(Threads, AnInterruptReachesTheThreadThatAskedForIt) {
    static thread_local volatile std::sig_atomic_t interrupted = 0;
    std::signal(Interrupter::signal_number(), [](int) { interrupted = 1; });
    std::thread([main = Interrupter()] { main.interrupt(); }).join();
    std::this_thread::yield();
    EXPECT_TRUE(interrupted == 1);
}

TEST(Threads, EachKnowsItsOwnStack) {
    const auto check = [] {
        const Stack stack = thread_stack();
        EXPECT_LT(reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - stack.lowest, stack.size);
    };
    check();
    std::thread(check).join();
}

} // namespace
} // namespace carmine::os
