// The order of siblings: reading "after", and writing as few of them as give an order.

#include <algorithm>

#include "level/level_document.h"
#include "level/outline.h"

namespace carmine {

using namespace level;

namespace {

/// Marks a longest run of `ranks`, not always of neighbours, that rises.
std::vector<bool> longest_rise(const std::vector<int>& ranks) {
    std::vector<int> ends;
    std::vector<int> previous(ranks.size());
    for (int i = 0; i < std::ssize(ranks); ++i) {
        const auto end = std::ranges::lower_bound(ends, ranks[i], {}, [&](int other) { return ranks[other]; });
        previous[i] = end == ends.begin() ? kNoNode : *std::prev(end);
        end == ends.end() ? ends.push_back(i) : void(*end = i);
    }
    std::vector<bool> marks(ranks.size());
    for (int i = ends.empty() ? kNoNode : ends.back(); i != kNoNode; i = previous[i]) {
        marks[i] = true;
    }
    return marks;
}

} // namespace

void Outline::arrange(std::vector<int>& siblings) const {
    if (std::ranges::none_of(siblings, [&](int index) { return nodes_[index].after != nullptr; })) {
        return;
    }
    std::unordered_set<int> unplaced(siblings.begin(), siblings.end());
    std::unordered_map<int, std::vector<int>> followers;
    std::vector<int> leaders;
    for (const int index : siblings) {
        const JsonNode* after = nodes_[index].after;
        const int leader = after != nullptr ? find(after->text) : kNoNode;
        (leader == kTop || unplaced.contains(leader) ? followers[leader] : leaders).push_back(index);
    }
    // A merge can leave some that follow each other in a ring. Only they are still unplaced when `siblings` comes.
    std::vector<int> waiting(siblings.rbegin(), siblings.rend());
    waiting.insert(waiting.end(), leaders.rbegin(), leaders.rend());
    waiting.insert(waiting.end(), followers[kTop].rbegin(), followers[kTop].rend());
    siblings.clear();
    while (!waiting.empty()) {
        const int index = waiting.back();
        waiting.pop_back();
        if (unplaced.erase(index) > 0) {
            siblings.push_back(index);
            if (const auto next = followers.find(index); next != followers.end()) {
                waiting.insert(waiting.end(), next->second.rbegin(), next->second.rend());
            }
        }
    }
}

LevelDocument::Orders LevelDocument::orders_around(std::span<const int> nodes) const {
    const Outline& outline = *outline_;
    std::unordered_set<int> parents;
    Orders orders;
    for (const int index : nodes) {
        const Node& parent = outline[outline[index].parent];
        if (parents.insert(outline[index].parent).second &&
            std::ranges::any_of(parent.children, [&](int child) { return outline[child].after != nullptr; })) {
            orders.emplace(parent.path, children(ObjectKey(parent.path)));
        }
    }
    return orders;
}

void LevelDocument::put_orders(const Orders& orders) {
    const Outline& outline = *outline_;
    std::optional<File> next;
    for (const auto& [parent, keys] : orders) {
        std::vector<int> wanted;
        std::vector<int> ranks;
        for (const ObjectKey& key : keys) {
            const int index = outline.find(key);
            if (index != kNoNode && outline[index].present && outline[outline[index].parent].path == parent) {
                wanted.push_back(index);
                ranks.push_back(outline[index].rank);
            }
        }
        const std::vector<bool> stays = longest_rise(ranks);
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const Node& node = outline[wanted[i]];
            const JsonNode* old = node.after;
            const std::string_view leader = i == 0 ? std::string_view() : outline[wanted[i - 1]].path;
            if (stays[i] ? old == nullptr : old != nullptr && old->text == leader) {
                continue;
            }
            JsonNode changed = node.entry ? *node.entry : new_entry(node.path);
            stays[i] ? changed.erase("after") : void(changed.set("after", JsonNode::of_text(leader)));
            (next ? *next : next.emplace(*file_)).put(node.entry.get(), finish_entry(std::move(changed)));
        }
    }
    if (next) {
        commit(std::move(*next));
    }
}

} // namespace carmine
