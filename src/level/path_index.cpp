#include "level/path_index.h"

#include <functional>
#include <utility>

namespace carmine::level {

namespace {

std::uint32_t hash_of(std::string_view path) { return static_cast<std::uint32_t>(std::hash<std::string_view>()(path)); }

} // namespace

int PathIndex::find(std::string_view path) const {
    const int item = slots_[slot_for(path, hash_of(path))].item;
    return item == kNoNode ? kNoNode : items_[item].number;
}

bool PathIndex::add(std::string_view path, int number) {
    const std::uint32_t hash = hash_of(path);
    Slot& slot = slots_[slot_for(path, hash)];
    if (slot.item != kNoNode) {
        return false;
    }
    slot = {hash, static_cast<int>(items_.size())};
    items_.push_back({path, number});
    if (items_.size() * 2 > slots_.size()) {
        grow();
    }
    return true;
}

std::size_t PathIndex::slot_for(std::string_view path, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].item != kNoNode && (slots_[at].hash != hash || items_[slots_[at].item].path != path)) {
        at = (at + 1) & mask;
    }
    return at;
}

void PathIndex::grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
        if (slot.item != kNoNode) {
            slots_[slot_for(items_[slot.item].path, slot.hash)] = slot;
        }
    }
}

} // namespace carmine::level
