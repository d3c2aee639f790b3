#include "assets/image_library.h"

#include <gtest/gtest.h>

#include "assets/image_codec.h"
#include "core/game_folder.h"
#include "support/recorded_diagnostics.h"
#include "support/scratch_folder.h"

namespace carmine {
namespace {

struct ImageLibraryTest : testing::Test {
    ImageLibraryTest() { scratch.write("images/Hero.png", encode_png({1, 1, {1, 2, 3, 4}})); }

    void pass_frames(std::uint64_t count) {
        for (std::uint64_t i = 0; i < count; ++i) images.next_frame();
    }

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
    ImageLibrary images{folder};
};

TEST_F(ImageLibraryTest, HoldsAnImageOnceAndOnlyWhileItIsUsed) {
    auto image = images.load("images/Hero.png");
    EXPECT_EQ(images.load("./images\\Hero.png"), image);
    const std::weak_ptr<const Image> watched = image;
    image.reset();
    EXPECT_TRUE(watched.expired());
    EXPECT_EQ(images.load("images/Hero.png")->width, 1);
}

TEST_F(ImageLibraryTest, KeepsABorrowedImageForAWhileAfterItsLastUse) {
    const std::weak_ptr<const Image> watched = images.borrow("images/Hero.png");
    pass_frames(ImageLibrary::kLoanFrames);
    images.borrow("images/Hero.png");
    pass_frames(ImageLibrary::kLoanFrames);
    EXPECT_FALSE(watched.expired());
    pass_frames(1);
    EXPECT_TRUE(watched.expired());
}

TEST_F(ImageLibraryTest, SuggestsTheSpellingOfAMissingImage) {
    for (const std::string path : {"images/hero.png", "Images/HERO.PNG", "Hero.png", "hero", "images/Hero"}) {
        EXPECT_EQ(error_text([&] { images.load(path); }),
                  path + R"(: error: there is no such image; did you mean "images/Hero.png"?)");
    }
}

TEST_F(ImageLibraryTest, StaysInsideTheGame) {
    EXPECT_NE(error_text([&] { images.load("../Hero.png"); }).find("outside the game"), std::string::npos);
}

} // namespace
} // namespace carmine
