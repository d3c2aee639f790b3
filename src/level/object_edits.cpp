#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text.h"
#include "level/entry_edits.h"
#include "level/level_document.h"
#include "level/outline.h"
#include "world/properties.h"

namespace carmine {

using namespace level;
using Kind = JsonNode::Kind;

namespace {

constexpr auto kRevertible = std::to_array<std::string_view>(
    {"name", "parent", "position", "rotation", "scale", "props", "unset", "attachments", "script_order", "removed"});

bool is_near(double a, double b) { return std::abs(a - b) <= 1e-10 * std::max(1.0, std::abs(a)); }
bool is_near(const Vec3& a, const Vec3& b) { return is_near(a.x, b.x) && is_near(a.y, b.y) && is_near(a.z, b.z); }
bool is_near(const Quat& a, const Quat& b) { return std::min(glm::length(a - b), glm::length(a + b)) < 1e-10; }

/// Without the noise that arithmetic leaves in the last digits.
JsonNode measure(double value) {
    constexpr int kDigits = 12;
    std::array<char, 32> digits{};
    const double tidy = std::abs(value) < 1e-12 ? 0 : value;
    char* end = std::to_chars(digits.begin(), digits.end(), tidy, std::chars_format::general, kDigits).ptr;
    return {.kind = Kind::Number, .text = {digits.data(), end}};
}

void forget_property(JsonNode& entry, const std::string& name) {
    std::erase_if(entry.open("props", Kind::Object).items,
                  [&](const auto& item) { return same_property(item.key, name); });
    std::erase_if(entry.open("unset", Kind::List).items,
                  [&](const auto& item) { return same_property(item.text, name); });
}

const Json* property_of(const ObjectPlan& plan, const std::string& name) {
    if (const std::shared_ptr<const Json>& values = plan.properties->values) {
        for (auto value = values->begin(); value != values->end(); ++value) {
            if (same_property(value.key(), name)) {
                return &*value;
            }
        }
    }
    return nullptr;
}

} // namespace

void level::put_vector(JsonNode& entry, std::string_view name, const Vec3& value, const Vec3& original) {
    if (!is_finite(value)) {
        throw ArgumentError(concat("a ", name, " cannot be NaN or infinite"));
    }
    if (is_near(value, original)) {
        entry.erase(name);
        return;
    }
    std::vector<JsonNode>& numbers = entry.open(name, Kind::List).items;
    numbers.resize(3);
    for (int i = 0; i < 3; ++i) {
        if (numbers[i].number() != value[i]) {
            numbers[i] = measure(value[i]);
        }
    }
}

void level::put_pose(JsonNode& entry, const Pose& pose, const Pose& now, const Pose& original) {
    if (!is_near(pose.position, now.position)) {
        put_vector(entry, "position", pose.position, original.position);
    }
    if (!is_near(pose.rotation, now.rotation)) {
        put_vector(entry, "rotation", to_euler(pose.rotation), to_euler(original.rotation));
    }
    if (!is_near(pose.scale, now.scale)) {
        put_vector(entry, "scale", pose.scale, original.scale);
    }
}

void LevelDocument::rename(const ObjectKey& key, const std::string& name) {
    JsonNode changed = entry(key);
    changed.erase("name");
    if (original(key).name.value_or("") != name) {
        changed.set("name", JsonNode::of_text(name));
    }
    store(std::move(changed));
}

void LevelDocument::set_position(const ObjectKey& key, const Vec3& position) {
    JsonNode changed = entry(key);
    put_vector(changed, "position", position, original(key).pose.position);
    store(std::move(changed));
}

void LevelDocument::set_rotation(const ObjectKey& key, const Vec3& degrees) {
    JsonNode changed = entry(key);
    put_vector(changed, "rotation", degrees, to_euler(original(key).pose.rotation));
    store(std::move(changed));
}

void LevelDocument::set_scale(const ObjectKey& key, const Vec3& scale) {
    JsonNode changed = entry(key);
    put_vector(changed, "scale", scale, original(key).pose.scale);
    store(std::move(changed));
}

void LevelDocument::set_pose(const ObjectKey& key, const Pose& pose) {
    JsonNode changed = entry(key);
    put_pose(changed, pose, object(key).pose, original(key).pose);
    store(std::move(changed));
}

void LevelDocument::revert(const ObjectKey& key, std::string_view field) {
    if (std::ranges::find(kRevertible, field) == kRevertible.end()) {
        throw ArgumentError(concat("only one of ", join(kRevertible), " can be reverted, not ", quote(field)));
    }
    // A removed object is not present, so entry() would refuse it.
    const int index =
        field == "removed" && outline_->find(key) != kNoNode ? outline_->find(key) : outline_->require(key);
    const Entry old = (*outline_)[index].entry;
    if (!old) {
        return;
    }
    JsonNode changed = *old;
    changed.erase(field);
    if (field != "parent" && field != "removed") {
        store(std::move(changed));
        return;
    }
    File next = *file_;
    next.put(old.get(), finish_entry(std::move(changed)));
    commit(std::move(next));
}

void LevelDocument::set_property(const ObjectKey& key, const std::string& name, const Json& value) {
    JsonNode changed = entry(key);
    JsonNode written = JsonNode::from(value);
    std::vector<JsonNode>& items = changed.open("props", Kind::Object).items;
    const auto is_it = [&](const JsonNode& item) { return same_property(item.key, name); };
    const auto old = std::ranges::find_if(items, is_it);
    // The same value keeps its digits.
    if (std::ranges::count_if(items, is_it) == 1 && JsonNode::from(old->json()) == written) {
        return;
    }
    // It keeps its place and its spelling.
    const std::string spelling = old != items.end() ? old->key : name;
    const std::optional place = old != items.end() ? std::optional(old - items.begin()) : std::nullopt;
    forget_property(changed, name);
    if (const Json* given = property_of(original(key), name); given == nullptr || JsonNode::from(*given) != written) {
        JsonNode& props = changed.open("props", Kind::Object);
        if (place) {
            props.items.insert(props.items.begin() + *place, {.key = spelling});
        }
        props.set(spelling, std::move(written));
    }
    store(std::move(changed));
}

void LevelDocument::unset_property(const ObjectKey& key, const std::string& name) {
    JsonNode changed = entry(key);
    forget_property(changed, name);
    if (property_of(original(key), name) != nullptr) {
        std::vector<JsonNode>& names = changed.open("unset", Kind::List).items;
        names.insert(std::ranges::find_if(names, [&](const JsonNode& other) { return other.text > name; }),
                     JsonNode::of_text(name));
    }
    store(std::move(changed));
}

void LevelDocument::revert_property(const ObjectKey& key, const std::string& name) {
    JsonNode changed = entry(key);
    forget_property(changed, name);
    store(std::move(changed));
}

} // namespace carmine
