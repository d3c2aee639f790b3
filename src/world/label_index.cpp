#include "world/label_index.h"

namespace carmine {

const std::string* LabelIndex::add(std::string_view label, std::uint64_t order, ObjectId id) {
    auto entry = bearers_.find(label);
    if (entry == bearers_.end()) {
        entry = bearers_.emplace(label, Bearers{}).first;
    }
    entry->second.emplace_hint(entry->second.end(), order, id);
    return &entry->first;
}

void LabelIndex::remove(const std::string* label, std::uint64_t order) {
    if (label == nullptr) {
        return;
    }
    const auto entry = bearers_.find(*label);
    entry->second.erase(order);
    if (entry->second.empty()) {
        bearers_.erase(entry);
    }
}

const LabelIndex::Bearers& LabelIndex::find(std::string_view label) const {
    static const Bearers kNobody;
    const auto entry = bearers_.find(label);
    return entry == bearers_.end() ? kNobody : entry->second;
}

} // namespace carmine
