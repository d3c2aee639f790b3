#pragma once

#include <QLockFile>
#include <QTimer>

#include <string>
#include <vector>

namespace carmine {

class Workspace;

/// What an editor that was killed had not saved.
struct LostWork {
    /// The copy's own path.
    std::string copy;
    std::string level;
    std::string text;
    /// The level file is no longer the one that the work began from.
    bool outdated = false;
};

/// Keeps a copy of unsaved work outside the game, until it is saved or given up.
class Recovery : public QObject {
public:
    explicit Recovery(Workspace& workspace);

    /// Brings the copy up to date, which otherwise happens a moment after each edit.
    void write();
    /// For when the user closes the editor, having saved or chosen not to.
    void give_up();

    /// Newest first. The copies of editors that are still running are left out.
    std::vector<LostWork> lost_work() const;
    /// Opens its level with the work laid in as an unsaved edit. Throws Error, and then keeps the copy.
    void restore(const LostWork& work);
    static void discard(const LostWork& work);

private:
    /// What tells one content of a level's file from another.
    std::string version_on_disk(const std::string& level) const;

    Workspace& workspace_;
    std::string folder_;
    std::string copy_;
    /// Held while this editor lives, which is how others tell its copy from a lost one.
    QLockFile lock_;
    QTimer soon_;
    std::string begun_from_;
};

} // namespace carmine
