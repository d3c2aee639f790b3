#include "core/text.h"
#include "world/world.h"

namespace carmine {

namespace {

/// "House/Door" as its names, where a backslash makes the next character plain.
std::vector<std::string> split_path(std::string_view path) {
    std::vector<std::string> names(1);
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (path[i] == '/') {
            names.emplace_back();
        } else {
            i += path[i] == '\\' && i + 1 < path.size() ? 1 : 0;
            names.back() += path[i];
        }
    }
    return names;
}

} // namespace

void World::set_name(ObjectId id, std::optional<std::string_view> name) {
    names_.remove(details(id).name, order(id));
    details(id).name = name ? names_.add(*name, order(id), id) : nullptr;
}

void World::set_tag(ObjectId id, std::optional<std::string_view> tag) {
    tags_.remove(details(id).tag, order(id));
    details(id).tag = tag ? tags_.add(*tag, order(id), id) : nullptr;
}

std::string World::label(ObjectId id) const { return name(id) != nullptr ? quote(*name(id)) : "an unnamed object"; }

ObjectId World::find(std::string_view name_or_path, bool active) const {
    for (const auto& [order, id] : names_.find(name_or_path)) {
        if (this->active(id) == active) {
            return id;
        }
    }
    if (name_or_path.find('/') == std::string_view::npos) {
        return kNoObject;
    }
    const std::vector<std::string> names = split_path(name_or_path);
    for (const auto& [order, id] : names_.find(names.back())) {
        if (this->active(id) == active && is_at_path(id, names)) {
            return id;
        }
    }
    return kNoObject;
}

std::vector<ObjectId> World::find_all(std::string_view tag) const {
    std::vector<ObjectId> ids;
    for (const auto& [order, id] : tags_.find(tag)) {
        if (active(id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

bool World::is_at_path(ObjectId id, std::span<const std::string> names) const {
    for (auto wanted = names.rbegin(); wanted != names.rend(); ++wanted) {
        // A leading slash anchors the path at the top of the level.
        if (id == kNoObject) {
            return wanted->empty() && wanted + 1 == names.rend();
        }
        if (name(id) == nullptr || *name(id) != *wanted) {
            return false;
        }
        id = parent(id);
    }
    return true;
}

} // namespace carmine
