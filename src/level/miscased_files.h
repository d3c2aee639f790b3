#pragma once

namespace carmine {

class Diagnostics;
class GameFiles;

/// Warns of each file and folder that the engine passes over only because of its letter case.
void warn_of_miscased_files(const GameFiles& files, Diagnostics& diagnostics);

} // namespace carmine
