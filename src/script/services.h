#pragma once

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
class Scene;
class View;
class Watchdog;
class World;
struct GameConfig;

/// The parts of a running game that bindings reach.
struct Services {
    const GameFolder& folder;
    const GameConfig& config;
    Diagnostics& diagnostics;
    /// It holds every module. Those that most bindings use are also named below.
    Scene& scene;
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
};

} // namespace carmine
