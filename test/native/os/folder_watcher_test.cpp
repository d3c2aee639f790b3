#include "os/folder_watcher.h"

#include <gtest/gtest.h>

#include <filesystem>

#include "support/scratch_folder.h"

namespace carmine::os {
namespace {

namespace fs = std::filesystem;

struct WatchedLinks : testing::Test {
    ScratchFolder scratch;
    fs::path scripts = fs::path(scratch.write("game/scripts/plain.rb", "")).parent_path();
};

TEST_F(WatchedLinks, ALinkedFileIsFollowedHoweverItIsSaved) {
    const std::string target = scratch.write("shared/door.txt", "1");
    fs::create_symlink("../../shared/door.txt", scripts / "door.rb");
    FolderWatcher watcher(scripts, ".rb");

    scratch.write("shared/notes.txt", "");
    EXPECT_FALSE(watcher.changed());
    fs::rename(scratch.write("shared/door.tmp", "2"), target);
    EXPECT_TRUE(watcher.changed());
    scratch.write("shared/door.txt", "3");
    EXPECT_TRUE(watcher.changed());
}

TEST_F(WatchedLinks, ANewLinkToAFolderIsFollowedThoughItLoops) {
    const fs::path shared = fs::path(scratch.write("shared/door.rb", "1")).parent_path();
    fs::create_directory_symlink(".", shared / "again");
    FolderWatcher watcher(scripts, ".rb");

    fs::create_directory_symlink(shared, scripts / "shared");
    EXPECT_TRUE(watcher.changed());
    EXPECT_FALSE(watcher.changed());
    scratch.write("shared/door.rb", "2");
    EXPECT_TRUE(watcher.changed());
}

} // namespace
} // namespace carmine::os
