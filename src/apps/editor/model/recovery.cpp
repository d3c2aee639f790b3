#include "apps/editor/model/recovery.h"

#include <QDir>
#include <QUuid>

#include "apps/editor/model/workspace.h"
#include "apps/user/user_data.h"
#include "core/files.h"
#include "core/text.h"
#include "level/limits.h"

namespace carmine {

namespace {

constexpr int kDelayMs = 500;

QString path_of(const std::string& file) { return QFile::decodeName(file.c_str()); }
QString lock_of(const std::string& copy) { return path_of(copy + ".lock"); }

} // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace), folder_(editor_data("unsaved/" + file_name_for(workspace.game.folder().root()))),
      copy_(concat(folder_, "/", QUuid::createUuid().toString(QUuid::Id128).toStdString(), ".json")),
      lock_(lock_of(copy_)), begun_from_(version_on_disk(workspace.level.name())) {
    lock_.setStaleLockTime(0);
    soon_.setSingleShot(true);
    soon_.setInterval(kDelayMs);
    connect(&soon_, &QTimer::timeout, this, &Recovery::write);
    workspace.level.saved.connect(this, [this] { write(); });
    workspace.level.changed.connect(this, [this](const LevelChange& change) {
        if (change.reach == LevelChange::Reach::Opened) {
            write();
        } else if (!soon_.isActive()) {
            soon_.start();
        }
    });
}

std::string Recovery::version_on_disk(const std::string& level) const {
    try {
        return file_name_for(workspace_.game.folder().read(workspace_.game.source_of(level).file, level::kLargestFile));
    } catch (const Error&) {
        return {};
    }
}

void Recovery::write() {
    const OpenLevel& level = workspace_.level;
    if (!level.document().changed_on_disk()) {
        begun_from_ = version_on_disk(level.name());
    }
    if (!level.modified()) {
        give_up();
        return;
    }
    QDir().mkpath(path_of(folder_));
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    try {
        const Json copy{{"level", level.name()}, {"begun_from", begun_from_}, {"text", level.document().text()}};
        write_atomically(copy_, copy.dump(-1, ' ', false, Json::error_handler_t::replace));
    } catch (const Error& error) {
        workspace_.diagnostics.warning({}, concat("unsaved work cannot be kept safe in ", folder_, ": ", error.what()));
    }
}

void Recovery::give_up() {
    soon_.stop();
    QFile::remove(path_of(copy_));
    lock_.unlock();
}

std::vector<LostWork> Recovery::lost_work() const {
    std::vector<LostWork> found;
    for (const QString& name : QDir(path_of(folder_)).entryList({"*.json"}, QDir::Files, QDir::Time)) {
        const std::string file = concat(folder_, "/", name.toStdString());
        QLockFile owner(lock_of(file));
        owner.setStaleLockTime(0);
        if (!owner.tryLock()) {
            continue;
        }
        try {
            const Json copy = Json::parse(read_file(file, file, 2 * level::kLargestFile));
            const std::string level = copy.at("level");
            found.push_back({file, level, copy.at("text"), copy.at("begun_from") != version_on_disk(level)});
        } catch (const std::exception& error) {
            workspace_.diagnostics.warning({}, concat("cannot read the unsaved work in ", file, ": ", error.what()));
        }
    }
    return found;
}

void Recovery::restore(const LostWork& work) {
    OpenLevel& level = workspace_.level;
    level.open(work.level);
    if (!level.edit({"Recover"}, [&](LevelDocument& document) { document.set_text(work.text); })) {
        throw Error({work.copy}, "this work no longer fits the level, as the Console explains; it stays in this file");
    }
    write();
    if (!level.modified() || QFile::exists(path_of(copy_))) {
        discard(work);
    }
}

void Recovery::discard(const LostWork& work) { QFile::remove(path_of(work.copy)); }

} // namespace carmine
