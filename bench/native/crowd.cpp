// The players of `bin/bench rooms`. Each has the network half of a real client, with no Ruby and no window, so that
// they leave the cores to the server. Usage: crowd PORT ROOMS PLAYERS. It runs until it is killed,
// and prints the time after every sixty frames in which all of them played.

#include <chrono>
#include <cmath>
#include <cstdio>
#include <list>
#include <thread>

#include "core/clock.h"
#include "core/text.h"
#include "net/session.h"
#include "net/wire.h"
#include "world/blueprint.h"
#include "world/properties.h"
#include "world/world.h"

namespace {

using namespace carmine;

constexpr int kFramesPerMessage = 6;

class Player {
public:
    Player(int port, const std::string& room) { session_.join({.address = "127.0.0.1", .port = port, .room = room}); }

    void frame() {
        session_.receive(Clock::kFixedDelta);
        while (const auto event = session_.next_event()) {
            handle(*event);
        }
        if (avatar_) {
            const double angle = (++frames_ * Clock::kFixedDelta) + id_;
            world_.set_position(*avatar_, {4 * std::cos(angle), 1, 4 * std::sin(angle)});
            if (frames_ % kFramesPerMessage == 0) {
                kick();
            }
        }
        session_.send();
    }

    bool playing() const { return avatar_ && session_.endpoint()->direct(net::kHostId); }

private:
    void handle(const net::Event& event) {
        if (event.kind == net::Event::Kind::Connected) {
            id_ = event.peer;
        } else if (event.kind == net::Event::Kind::Message) {
            hear(event.bytes);
        } else {
            throw Error(event.bytes);
        }
    }

    /// Only `[:spawn, id, owner, ...]` matters.
    void hear(std::string_view message) {
        std::array<net::Token, 4> head;
        for (net::Token& token : head) {
            token = net::read_token(message).value_or(net::Token{});
        }
        if (head[1].text == "spawn" && head[3].integer == id_) {
            avatar_ = world_.create({.properties = std::make_shared<Properties>()});
            session_.poses().track(head[2].integer, *avatar_, id_);
        }
    }

    /// As `Network.emit("kick", n, to: :host)` does.
    void kick() {
        std::string message;
        net::write_token(message, {.tag = net::Tag::Array, .integer = 4});
        net::write_token(message, {.tag = net::Tag::Symbol, .text = "emit"});
        net::write_token(message, {.tag = net::Tag::Integer, .integer = net::kHostId});
        net::write_token(message, {.tag = net::Tag::Text, .text = "kick"});
        net::write_token(message, {.tag = net::Tag::Integer, .integer = (frames_ / kFramesPerMessage) + id_});
        session_.endpoint()->send(net::kHostId, message);
    }

    World world_;
    net::Session session_{world_, {"rooms", "1"}};
    net::PeerId id_ = -1;
    std::optional<ObjectId> avatar_;
    int frames_ = 0;
};

[[noreturn]] void play(int port, int rooms, int players) {
    std::list<Player> crowd;
    int frames = 0;
    const auto step = std::chrono::nanoseconds(std::llround(Clock::kFixedDelta * 1e9));
    for (auto due = std::chrono::steady_clock::now();; due = std::max(due + step, std::chrono::steady_clock::now())) {
        std::this_thread::sleep_until(due);
        int playing = 0;
        for (Player& player : crowd) {
            player.frame();
            playing += player.playing() ? 1 : 0;
        }
        const auto come = static_cast<int>(crowd.size());
        if (come < rooms * players && come - playing < 2 * players) {
            crowd.emplace_back(port, concat("room ", come / players));
        } else if (playing == rooms * players && frames++ % 60 == 0) {
            std::printf("everyone is playing at %f\n", net::now());
            std::fflush(stdout);
        }
    }
}

} // namespace

int main(int count, char** words) {
    try {
        if (count != 4) {
            throw Error("usage: crowd PORT ROOMS PLAYERS");
        }
        play(std::stoi(words[1]), std::stoi(words[2]), std::stoi(words[3]));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "crowd: %s\n", error.what());
        return 1;
    }
}
