#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/text.h"
#include "level/attachments.h"
#include "level/level_document.h"
#include "level/outline.h"
#include "level/overlay.h"

namespace carmine {

using namespace level;
using Kind = JsonNode::Kind;
using Attachments = std::vector<AuthoredAttachment>;

namespace {

const AuthoredAttachment* find_attachment(const Attachments& attachments, const std::string& id) {
    const auto found = std::ranges::find(attachments, id, &AuthoredAttachment::id);
    return found == attachments.end() ? nullptr : &*found;
}

const AuthoredAttachment& require_attachment(const ObjectPlan& plan, const ObjectKey& key, const std::string& id) {
    if (const AuthoredAttachment* found = find_attachment(plan.properties->attachments, id)) {
        return *found;
    }
    throw ArgumentError(concat(quote(key), " has no attachment with the id ", quote(id)));
}

/// The attachments that an object would have if its entry lacked one key.
Attachments attachments_without(std::string_view name, JsonNode entry, const ObjectPlan& original) {
    entry.erase(name);
    std::vector<Diagnostic> ignored;
    return overlay(original, entry, "", ignored).properties->attachments;
}

/// The entry's item for an attachment, made if there is none.
JsonNode& item_for(JsonNode& entry, const AuthoredAttachment& attachment) {
    std::vector<JsonNode>& items = entry.open("attachments", Kind::List).items;
    const auto found =
        std::find_if(items.rbegin(), items.rend(), [&](const JsonNode& item) { return addresses(item, attachment); });
    if (found != items.rend()) {
        return *found;
    }
    JsonNode& item = items.emplace_back(Kind::Object);
    item.set("id", JsonNode::of_text(attachment.id));
    return item;
}

/// Drops the items that have only an id.
void tidy(JsonNode& entry) {
    std::erase_if(entry.open("attachments", Kind::List).items, [](const JsonNode& item) {
        return std::ranges::all_of(item.items, [](const JsonNode& member) {
            return member.key == "id" || (member.key == "props" && member.items.empty());
        });
    });
}

void put_order(JsonNode& entry, const Attachments& wanted, const ObjectPlan& original) {
    entry.erase("script_order");
    const Attachments usual = attachments_without("script_order", entry, original);
    if (!std::ranges::equal(usual, wanted, {}, &AuthoredAttachment::id, &AuthoredAttachment::id)) {
        for (const AuthoredAttachment& attachment : wanted) {
            entry.open("script_order", Kind::List).items.push_back(JsonNode::of_text(attachment.id));
        }
    }
}

} // namespace

std::string LevelDocument::attach(const ObjectKey& key, const std::string& ref, const std::string& id) {
    if (trim(ref).empty()) {
        throw ArgumentError("an attachment needs the name of a script");
    }
    JsonNode changed = entry(key);
    const Attachments& present = object(key).properties->attachments;
    std::unordered_set<std::string> taken;
    for (const AuthoredAttachment& attachment : present) {
        taken.insert(attachment.id);
    }
    for (const JsonNode& item : changed.items_of("attachments")) {
        taken.insert(item.text_of("id"));
    }
    const AuthoredAttachment* replaced = find_attachment(present, id);
    const AuthoredAttachment fresh{.id = id.empty() ? fresh_id(ref, taken) : id};
    JsonNode& item = item_for(changed, replaced != nullptr ? *replaced : fresh);
    item.erase("props");
    item.erase("removed");
    item.set("id", JsonNode::of_text(fresh.id));
    item.set("ref", JsonNode::of_text(ref));
    store(std::move(changed));
    return fresh.id;
}

void LevelDocument::detach(const ObjectKey& key, const std::string& id) {
    const AuthoredAttachment& doomed = require_attachment(object(key), key, id);
    JsonNode changed = entry(key);
    std::erase_if(changed.open("attachments", Kind::List).items,
                  [&](const JsonNode& item) { return addresses(item, doomed); });
    if (find_attachment(attachments_without("attachments", changed, original(key)), id) != nullptr) {
        item_for(changed, doomed).set("removed", JsonNode::yes());
    }
    Attachments rest = object(key).properties->attachments;
    std::erase_if(rest, [&](const AuthoredAttachment& attachment) { return attachment.id == id; });
    put_order(changed, rest, original(key));
    store(std::move(changed));
}

void LevelDocument::move_attachment(const ObjectKey& key, const std::string& id, std::size_t index) {
    const AuthoredAttachment& moved = require_attachment(object(key), key, id);
    Attachments order = object(key).properties->attachments;
    std::erase_if(order, [&](const AuthoredAttachment& attachment) { return attachment.id == id; });
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(std::min(index, order.size())), moved);
    JsonNode changed = entry(key);
    put_order(changed, order, original(key));
    store(std::move(changed));
}

void LevelDocument::set_setting(const ObjectKey& key, const std::string& id, const std::string& name,
                                const Json& value) {
    if (!value.is_number() && !value.is_string() && !value.is_boolean()) {
        throw ArgumentError(
            concat("the setting ", quote(name), " must be a number, text or a boolean, not ", describe(value)));
    }
    JsonNode changed = entry(key);
    JsonNode& props = item_for(changed, require_attachment(object(key), key, id)).open("props", Kind::Object);
    JsonNode written = JsonNode::from(value);
    // The same value keeps its digits.
    if (const JsonNode* old = props.member(name); old == nullptr || JsonNode::from(old->json()) != written) {
        props.set(name, std::move(written));
        store(std::move(changed));
    }
}

void LevelDocument::revert_setting(const ObjectKey& key, const std::string& id, const std::string& name) {
    JsonNode changed = entry(key);
    item_for(changed, require_attachment(object(key), key, id)).open("props", Kind::Object).erase(name);
    tidy(changed);
    store(std::move(changed));
}

} // namespace carmine
