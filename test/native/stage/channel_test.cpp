#include "apps/link/channel.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace carmine {
namespace {

class Channels : public testing::Test {
protected:
    Channels() {
        auto [one, other] = os::Socket::pair(os::Transport::Stream);
        sender.emplace(std::move(one));
        receiver.emplace(std::move(other));
    }

    std::optional<Channel> sender;
    std::optional<Channel> receiver;
};

TEST_F(Channels, CarryAMessageLargerThanTheSocketWithoutWaiting) {
    const Json message{{"is", "level"}, {"text", std::string(1'000'000, '\n')}};
    sender->send(message);
    EXPECT_FALSE(sender->flush());
    while (!sender->flush()) EXPECT_FALSE(receiver->receive());
    EXPECT_TRUE(receiver->receive().value() == message);
}

TEST_F(Channels, SkipWhatIsNoMessageAndKeepWhatCameBeforeTheEnd) {
    const std::string_view noise = "hello\n[1]\n{\"is\": 3}\n";
    ASSERT_EQ(sender->socket().send(noise).count, noise.size());
    sender->send({{"is", "last"}, {"text", "\xff"}});
    sender.reset();
    EXPECT_EQ(receiver->receive().value().at("text").get<std::string>(), "\uFFFD");
    EXPECT_FALSE(receiver->receive());
    EXPECT_FALSE(receiver->open());
    receiver->send({{"is", "unheard"}});
}

} // namespace
} // namespace carmine
