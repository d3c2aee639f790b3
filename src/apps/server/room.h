#pragma once

#include <string>

namespace carmine {

class GameFiles;
struct Vitals;

namespace net {
struct HostOptions;
}

/// The whole life of a room's process: plays the game in real time until it quits or is dismissed. Gives the status.
int run_room(const GameFiles& files, const std::string& save_folder, net::HostOptions hosting, Vitals& vitals);

} // namespace carmine
