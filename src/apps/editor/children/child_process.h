#pragma once

#include <QElapsedTimer>
#include <QProcess>

#include <array>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "apps/editor/model/console_log.h"
#include "apps/link/channel.h"

class QSocketNotifier;

namespace carmine {

class Workspace;

/// One of the editor's `carmine` processes. Its output and problems go to the Console. Whatever it starts ends with it,
/// and it ends with the editor, even one that is killed.
class ChildProcess : public QObject {
public:
    /// Lines that come faster are counted and not shown, so that a game that prints in a loop cannot stall the editor.
    static constexpr int kMostLinesASecond = 2000;

    ChildProcess(Workspace& workspace, ConsoleEntry::Source source) : workspace_(workspace), source_(source) {}
    ~ChildProcess() override { kill(); }

    /// Kills the present one first. Does nothing in a game that is not trusted.
    void start(const QString& command, const QProcessEnvironment& environment);
    bool running() const { return process_ != nullptr; }
    void send(const Json& message);
    /// Sends it with the open level's name and text.
    void send_with_level(Json message);
    /// Gives it a moment to quit in order, and then kills it. `on_end` follows.
    void stop();
    /// At once, and without `on_end`.
    void kill();

    std::function<void(const Json&)> on_message;
    /// Takes the problems in place of the Console, if it is set.
    std::function<void(const Diagnostic&)> on_problem;
    /// Says how it ended, such as "crashed", or is empty if it was in order or asked for.
    std::function<void(const std::string&)> on_end;

private:
    /// Any more wait for the next turn of the event loop.
    void receive(int most);
    void report(Diagnostic problem);
    void read_output(QProcess::ProcessChannel stream, bool last);
    void print(std::string_view line);
    void count_unshown();
    void finish(const std::string& how);

    Workspace& workspace_;
    ConsoleEntry::Source source_;
    /// The level file, if the text that was sent for it has other lines than it has on disk.
    std::string file_without_lines_;
    /// The files and messages of that level's own problems, which the editor lists itself.
    std::set<std::pair<std::string, std::string>> level_problems_;
    QProcess* process_ = nullptr;
    qint64 group_ = 0;
    bool stopping_ = false;
    std::optional<Channel> channel_;
    QSocketNotifier* readable_ = nullptr;
    QSocketNotifier* writable_ = nullptr;
    std::array<std::string, 2> unfinished_lines_;
    QElapsedTimer second_;
    int lines_ = 0;
};

} // namespace carmine
