#pragma once

#include <vector>

namespace carmine {

class Animation;
class Arcade;
class AssetLibrary;
class Audio;
class Clock;
class Diagnostics;
class GameFolder;
class Input;
class Physics;
class View;
class Watchdog;
class World;
struct ContactEvent;
struct GameConfig;

/// The parts of a running game that bindings reach.
struct Services {
    const GameFolder& folder;
    const GameConfig& config;
    Diagnostics& diagnostics;
    World& world;
    AssetLibrary& assets;
    Physics& physics;
    Animation& animation;
    Arcade& arcade;
    Input& input;
    Audio& audio;
    View& view;
    Clock& clock;
    Watchdog& watchdog;
    /// Those that scripts are being told of.
    std::vector<ContactEvent>& contacts;
};

} // namespace carmine
