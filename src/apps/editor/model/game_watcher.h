#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <map>
#include <string>

namespace carmine {

class Workspace;

/// Keeps the workspace up with the disk: new exports, saved scripts, and a level file that another program changed.
class GameWatcher : public QObject {
public:
    explicit GameWatcher(Workspace& workspace);

    /// Acts on what changed since the last time. The file system's events call it once they have died down.
    void look();

private:
    /// For each file, relative to the game, what tells one version of it from the next.
    using Stamps = std::map<std::string, std::string>;

    /// Also starts watching what it finds.
    Stamps survey();
    void follow_level_file();

    Workspace& workspace_;
    QFileSystemWatcher events_;
    QTimer quiet_;
    Stamps stamps_;
};

} // namespace carmine
