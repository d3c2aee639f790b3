#include "os/socket.h"

#include <gtest/gtest.h>

namespace carmine::os {
namespace {

constexpr int kPatience = 60'000;

std::string hear(const Socket& socket) {
    std::string bytes(100, '\0');
    socket.wait_readable(kPatience);
    bytes.resize(socket.receive(bytes).count);
    return bytes;
}

Port any_port() {
    // The number that TCP picks may be taken for UDP.
    std::optional<Port> port;
    for (int tries = 20; !port && tries > 0; --tries) port = bind_port(resolve("127.0.0.1", 0, true).at(0));
    return std::move(port).value();
}

TEST(Sockets, TellSilenceFromTheEnd) {
    const Port port = any_port();
    const Socket client = Socket::connect(port.address, Transport::Stream);
    ASSERT_TRUE(port.listener.wait_readable(kPatience));
    const Socket server = port.listener.accept();
    EXPECT_EQ(client.connect_result(), std::error_code(0, std::generic_category()));
    std::array<char, 8> bytes{};
    EXPECT_FALSE(server.receive(bytes).closed);

    client.send("bye");
    client.shut_down(100);
    server.wait_readable(kPatience);
    EXPECT_EQ(server.peek(bytes).count, 3U);
    EXPECT_EQ(hear(server), "bye");
    server.wait_readable(kPatience);
    EXPECT_TRUE(server.receive(bytes).closed);
}

TEST(Sockets, APortThatIsTakenSaysSo) {
    const Port port = any_port();
    EXPECT_FALSE(bind_port(port.address));
    EXPECT_EQ(last_error(), std::errc::address_in_use);
}

TEST(Sockets, ADatagramIsAnsweredAlongItsPath) {
    const Port port = any_port();
    const Socket client = Socket::connect(port.address, Transport::Datagram);
    client.send("ping");
    std::array<char, 8> bytes{};
    Path path;
    port.datagrams.wait_readable(kPatience);
    ASSERT_EQ(port.datagrams.receive_from(bytes, path), 4U);
    port.datagrams.send_to(path, "pong");
    EXPECT_EQ(hear(client), "pong");
}

TEST(Sockets, OneCanBeSentThroughAnother) {
    const auto [supervisor, room] = Socket::pair(Transport::Datagram);
    auto [player, connection] = Socket::pair(Transport::Stream);
    ASSERT_TRUE(supervisor.send_socket(std::exchange(connection, {})));
    std::array<char, 8> bytes{};
    room.receive(bytes, connection);
    connection.send("welcome");
    EXPECT_EQ(hear(player), "welcome");

    player = Socket();
    EXPECT_TRUE(connection.send("anyone?").closed);
}

} // namespace
} // namespace carmine::os
