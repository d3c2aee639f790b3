#include "os/file.h"

#include <gtest/gtest.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "support/scratch_folder.h"

namespace carmine::os {
namespace {

namespace fs = std::filesystem;

std::string contents(const fs::path& path) {
    std::string bytes(100, '\0');
    bytes.resize(File::open(path).read(bytes).value());
    return bytes;
}

struct Files : testing::Test {
    std::ptrdiff_t count() const { return std::distance(fs::directory_iterator(folder), {}); }

    ScratchFolder scratch;
    fs::path folder = scratch.path();
    fs::path path = folder / "file";
};

TEST_F(Files, AreWrittenAtOnceAndCanBeCutShort) {
    const File file = File::create(path);
    ASSERT_TRUE(file.write("hello"));
    EXPECT_EQ(contents(path), "hello");
    ASSERT_TRUE(file.truncate(2));
    EXPECT_EQ(contents(path), "he");
    EXPECT_EQ(file.status().value().size, 2);
}

TEST_F(Files, SayWhyTheyCannotBeOpened) {
    EXPECT_FALSE(File::open(path).status());
    EXPECT_EQ(last_error(), std::errc::no_such_file_or_directory);
    EXPECT_TRUE(File::open(folder).status().value().is_folder);
}

TEST_F(Files, ANamedPipeHoldsNobodyUp) {
    ASSERT_EQ(::mkfifo(path.c_str(), 0600), 0);
    EXPECT_FALSE(File::open(path).status().value().is_regular);
    EXPECT_FALSE(File::create(path));
}

TEST_F(Files, AReplacedOneKeepsItsPermissionsAndAFailureLeavesNoDraft) {
    scratch.write("file", "old");
    fs::permissions(path, fs::perms::owner_all);
    ASSERT_TRUE(replace_file(path, "new"));
    EXPECT_EQ(contents(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_all);

    fs::create_directory(folder / "taken");
    EXPECT_FALSE(replace_file(folder / "taken", "new"));
    EXPECT_EQ(last_error(), std::errc::is_a_directory);
    EXPECT_EQ(count(), 2);
}

TEST_F(Files, TheFirstToCreateAPrivateOneWins) {
    ASSERT_TRUE(create_private_file(path, "first"));
    ASSERT_TRUE(create_private_file(path, "second"));
    EXPECT_EQ(contents(path), "first");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(count(), 1);
}

TEST_F(Files, AMoveKeepsTheirIdentityAndACopyDoesNot) {
    const std::string identity = file_identity(scratch.write("file", ""));
    fs::rename(path, folder / "moved");
    fs::copy(folder / "moved", path);
    EXPECT_EQ(file_identity(folder / "moved"), identity);
    EXPECT_TRUE(identity.empty() || file_identity(path) != identity);
    EXPECT_NE(file_status(path).value().id, file_status(folder / "moved").value().id);
}

TEST_F(Files, AFolderIsLockedWhileTheLockLives) {
    const File rival = File::open(folder);
    Descriptor lock = lock_folder(folder);
    EXPECT_NE(::flock(rival.get(), LOCK_EX | LOCK_NB), 0);
    lock = Descriptor();
    EXPECT_EQ(::flock(rival.get(), LOCK_EX | LOCK_NB), 0);
}

} // namespace
} // namespace carmine::os
