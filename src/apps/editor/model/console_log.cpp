#include "apps/editor/model/console_log.h"

#include <algorithm>
#include <unordered_set>

#include "apps/editor/model/qt_text.h"
#include "core/text.h"
#include "core/unicode.h"

namespace carmine {

namespace {

constexpr std::size_t kLongestText = 10'000;

std::string identity_of(const ConsoleEntry& entry) {
    return concat(static_cast<int>(entry.kind), entry.heading(), "\n", entry.detail);
}

ConsoleEntry entry_for(const Diagnostic& diagnostic, ConsoleEntry::Source source) {
    using Kind = ConsoleEntry::Kind;
    return {.kind = diagnostic.severity == Severity::Error ? Kind::Error : Kind::Warning,
            .where = diagnostic.where,
            .message = shortened(diagnostic.message, kLongestText),
            .detail = shortened(diagnostic.detail, kLongestText),
            .source = source};
}

} // namespace

std::string ConsoleEntry::heading() const {
    if (where.file.empty()) {
        return message;
    }
    return concat(where.file, where.line > 0 ? concat(":", where.line) : "", ": ", message);
}

void ConsoleLog::add_output(std::string_view line, Source source) {
    append({.message = shortened(line, kLongestText), .source = source});
}

void ConsoleLog::add(const Diagnostic& diagnostic, Source source) { append(entry_for(diagnostic, source)); }

void ConsoleLog::replace(Source source, const std::vector<Diagnostic>& problems) {
    // Any more would push each other out, and come back at every call.
    const std::span shown(problems.data(), std::min(problems.size(), kMostEntries / 2));
    std::unordered_set<std::string> present;
    for (const Diagnostic& problem : shown) {
        present.insert(identity_of(entry_for(problem, source)));
    }
    withdraw_if(
        [&](const ConsoleEntry& entry) { return entry.source == source && !present.contains(identity_of(entry)); });
    for (const Diagnostic& problem : shown) {
        if (ConsoleEntry entry = entry_for(problem, source); !numbers_.contains(identity_of(entry))) {
            append(std::move(entry));
        }
    }
}

void ConsoleLog::clear() {
    beginResetModel();
    entries_.clear();
    numbers_.clear();
    dropped_ = 0;
    endResetModel();
}

void ConsoleLog::withdraw(Source source) {
    withdraw_if([&](const ConsoleEntry& entry) { return entry.source == source; });
}

void ConsoleLog::withdraw_if(const std::function<bool(const ConsoleEntry&)>& is_outdated) {
    if (std::ranges::none_of(entries_, is_outdated)) {
        return;
    }
    beginResetModel();
    std::erase_if(entries_, is_outdated);
    numbers_.clear();
    dropped_ = 0;
    for (const ConsoleEntry& entry : entries_) {
        numbers_.emplace(identity_of(entry), numbers_.size());
    }
    endResetModel();
}

void ConsoleLog::append(ConsoleEntry entry) {
    const auto [known, is_new] = numbers_.emplace(identity_of(entry), dropped_ + entries_.size());
    const int row = static_cast<int>(known->second - dropped_);
    if (!is_new) {
        ++entries_[row].count;
        dataChanged(index(row), index(row));
        return;
    }
    beginInsertRows({}, row, row);
    entries_.push_back(std::move(entry));
    endInsertRows();
    if (entries_.size() > kMostEntries) {
        make_room();
    }
}

void ConsoleLog::make_room() {
    // Many at once, since a view's work for a removal does not depend on its size.
    constexpr int kDropped = kMostEntries / 10;
    beginRemoveRows({}, 0, kDropped - 1);
    for (int i = 0; i < kDropped; ++i, ++dropped_) {
        numbers_.erase(identity_of(entries_.front()));
        entries_.pop_front();
    }
    endRemoveRows();
}

int ConsoleLog::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant ConsoleLog::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    const ConsoleEntry& entry = entries_[index.row()];
    const QString heading = qt(entry.heading()).section('\n', 0, 0);
    return entry.count > 1 ? QString("(%1×)  ").arg(entry.count) + heading : heading;
}

} // namespace carmine
