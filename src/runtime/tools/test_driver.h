#pragma once

#include <string>
#include <vector>

namespace carmine {

class Binder;
class GameFiles;
class Display;
class SoundDevice;

struct TestOptions {
    /// Test files or folders. With none, the game's test/ folder.
    std::vector<std::string> files;
    /// Ruby files to load first.
    std::vector<std::string> required;
    std::vector<std::string> minitest_arguments;
};

/// Its functions work only inside run_tests.
void bind_test_driver(Binder& native);
/// Runs a game's tests, and gives the exit status. Throws Error when the game cannot start.
int run_tests(const GameFiles& files, Display& display, SoundDevice& sound, const TestOptions& options);

} // namespace carmine
