#include "core/unicode.h"

#include <gtest/gtest.h>

#include "core/text.h"
#include "support/recorded_diagnostics.h"

namespace carmine {
namespace {

using namespace std::string_view_literals;

TEST(Unicode, DecodesWhatEditorsSave) {
    EXPECT_EQ(decode_text("\xEF\xBB\xBFx\r\ny", "a.rb"), "x\ny");
    EXPECT_EQ(decode_text("x\ry\r", "a.rb"), "x\ny\n");
    EXPECT_EQ(decode_text("\xFF\xFEx\0\xFC\0\x3C\xD8\xAE\xDF"sv, "a.rb"), "xü🎮");
    EXPECT_EQ(decode_text("\xFE\xFF\0x\x4E\x16"sv, "a.rb"), "x世");
    EXPECT_EQ(decode_text("\xFF\xFE\x3C\xD8x\0"sv, "a.rb"), "�x");
    for (const char* empty : {"", "\xEF\xBB\xBF", "\xFF\xFE"}) EXPECT_EQ(decode_text(empty, "a.rb"), "");
}

TEST(Unicode, RefusesUtf16WithoutAMark) {
    for (const std::string_view bytes : {"{\0}\0"sv, "\0{\0}"sv, "\xFF\xFE\0\0{\0\0\0"sv}) {
        EXPECT_EQ(error_text([&] { decode_text(bytes, "game.json"); }),
                  "game.json: error: this file is not UTF-8 text, and may be UTF-16 without a byte order mark; "
                  "save it as UTF-8");
    }
}

TEST(Unicode, RepairsEachBadByteWhereverItIs) {
    for (std::size_t length = 0; length < 140; ++length) {
        const std::string good(length, 'a');
        EXPECT_EQ(repair_utf8(concat(good, "é\x80😀\xE2\x82", good, "\xF0")), concat(good, "é�😀��", good, "�"));
    }
}

TEST(Unicode, ShortensBetweenCharacters) {
    EXPECT_EQ(shortened("a😀é世", 10), "a😀é世");
    EXPECT_EQ(shortened("a😀é世", 9), "a😀…");
    EXPECT_EQ(shortened("a😀é世", 7), "a…");
    EXPECT_EQ(shortened("😀", 3), "…");
    EXPECT_EQ(quote(std::string(196, 'a') + "世界"), concat("\"", std::string(196, 'a'), "…\""));
}

} // namespace
} // namespace carmine
