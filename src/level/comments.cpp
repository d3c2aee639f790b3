#include "level/comments.h"

#include <unordered_map>

namespace carmine::level {

namespace {

Comments::Place place_of(const JsonNode& top, const std::vector<std::size_t>& trail) {
    using Place = Comments::Place;
    // The trail begins outside the top-level object.
    if (trail.size() == 1) {
        return {trail[0] == 0 ? Place::kTop : Place::kEndOfFile};
    }
    if (trail[1] >= top.items.size()) {
        return {Place::kEndOfFile};
    }
    const JsonNode& member = top.items[trail[1]];
    if (member.key != "objects" || trail.size() == 2) {
        return {Place::kTop, member.key};
    }
    if (trail[2] >= member.items.size()) {
        return {Place::kEndOfObjects};
    }
    const JsonNode& entry = member.items[trail[2]];
    const bool has_key = trail.size() > 3 && trail[3] < entry.items.size();
    return {static_cast<int>(trail[2]), has_key ? entry.items[trail[3]].key : ""};
}

} // namespace

Comments::Comments(const JsonNode& top, const std::vector<JsonComment>& found) {
    for (const JsonNode& entry : top.items_of("objects")) {
        paths_.push_back(entry.text_of("path"));
    }
    for (const JsonComment& comment : found) {
        places_.push_back(place_of(top, comment.trail));
        texts_.push_back(comment.text);
    }
}

Comments::Layout Comments::lay_out(const std::vector<Entry>& entries) const {
    std::unordered_map<std::string_view, int> indices;
    for (int index = 0; index < std::ssize(entries); ++index) {
        indices.emplace(path_of(*entries[index]), index);
    }
    std::vector<int> heirs(paths_.size() + 1, Place::kEndOfObjects);
    for (std::size_t old = paths_.size(); old-- > 0;) {
        const auto found = indices.find(paths_[old]);
        heirs[old] = found != indices.end() ? found->second : heirs[old + 1];
    }
    Layout layout;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        Place place = places_[i];
        if (const int old = place.entry; old >= 0) {
            place.entry = heirs[old];
            if (!indices.contains(paths_[old]) || entries[place.entry]->member(place.key) == nullptr) {
                place.key.clear();
            }
        }
        layout.emplace(std::move(place), texts_[i]);
    }
    return layout;
}

void Comments::follow(const std::vector<Entry>& before, const std::vector<Entry>& after) {
    std::unordered_map<std::string_view, std::string_view> moves;
    for (std::size_t i = 0; i < before.size(); ++i) {
        moves.emplace(path_of(*before[i]), path_of(*after[i]));
    }
    for (std::string& path : paths_) {
        if (const auto move = moves.find(path); move != moves.end()) {
            path = move->second;
        }
    }
}

} // namespace carmine::level
