#include "apps/editor/model/console_log.h"

#include <algorithm>

#include "apps/editor/model/qt_text.h"
#include "core/text.h"

namespace carmine {

namespace {

constexpr std::size_t kLongestText = 10'000;

std::string shortened(std::string_view text) {
    return concat(text.substr(0, kLongestText), text.size() > kLongestText ? "…" : "");
}

std::string identity_of(const ConsoleEntry& entry) {
    return concat(static_cast<int>(entry.kind), entry.heading(), "\n", entry.detail);
}

} // namespace

std::string ConsoleEntry::heading() const {
    if (where.file.empty()) {
        return message;
    }
    return concat(where.file, where.line > 0 ? concat(":", where.line) : "", ": ", message);
}

void ConsoleLog::add_output(std::string_view line, Source source) {
    append({.message = shortened(line), .source = source});
}

void ConsoleLog::add(const Diagnostic& diagnostic, Source source) {
    using Kind = ConsoleEntry::Kind;
    append({diagnostic.severity == Severity::Error ? Kind::Error : Kind::Warning, diagnostic.where,
            shortened(diagnostic.message), shortened(diagnostic.detail), 1, source});
}

void ConsoleLog::clear() {
    beginResetModel();
    entries_.clear();
    numbers_.clear();
    dropped_ = 0;
    endResetModel();
}

void ConsoleLog::withdraw(Source source) {
    if (std::ranges::count(entries_, source, &ConsoleEntry::source) == 0) {
        return;
    }
    beginResetModel();
    std::erase_if(entries_, [&](const ConsoleEntry& entry) { return entry.source == source; });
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
