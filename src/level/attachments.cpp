#include "level/attachments.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/text.h"

namespace carmine::level {

namespace {

/// What "door", "Door", "door.rb" and "scripts/door.rb" have in common.
std::string script_key(std::string_view ref) {
    std::string key = keyword(ref.substr(ref.find_last_of("/\\") + 1));
    key.resize(key.size() - (key.ends_with(".rb") ? 3 : 0));
    std::erase_if(key, [](char letter) { return letter == '_' || letter == '-' || letter == ' ' || letter == '.'; });
    return key;
}

void lay_over(const JsonNode& item, const std::string& file, AuthoredAttachment& attachment) {
    attachment.where = {file, item.line, item.column};
    if (const std::string& ref = item.text_of("ref"); !ref.empty() && script_key(ref) != script_key(attachment.ref)) {
        attachment.ref = ref;
        attachment.settings = nullptr;
    }
    if (const JsonNode* props = item.find("props")) {
        Json settings = attachment.settings ? *attachment.settings : Json::object();
        for (const JsonNode& setting : props->items) {
            if (is_setting(setting)) {
                settings[setting.key] = setting.json();
            }
        }
        attachment.settings = std::make_shared<const Json>(std::move(settings));
    }
}

} // namespace

std::string fresh_id(std::string_view ref, const std::unordered_set<std::string>& taken) {
    for (int number = 1;; ++number) {
        if (std::string id = concat(ref, "-", number); !taken.contains(id)) {
            return id;
        }
    }
}

bool addresses(const JsonNode& item, const AuthoredAttachment& attachment) {
    const std::string& id = item.text_of("id");
    const std::string& ref = item.text_of("ref");
    return id == attachment.id || (attachment.from_property && script_key(id) == script_key(attachment.id) &&
                                   (ref.empty() || script_key(ref) == script_key(attachment.ref)));
}

std::vector<AuthoredAttachment> inherited_attachments(const Properties& before, const Properties& now) {
    if (before.scripts == now.scripts) {
        return before.attachments;
    }
    std::vector<AuthoredAttachment> attachments = now.attachments;
    for (const AuthoredAttachment& old : before.attachments) {
        if (const auto same = std::ranges::find(attachments, old.id, &AuthoredAttachment::id);
            same != attachments.end()) {
            *same = old;
        } else if (!old.from_property) {
            attachments.push_back(old);
        }
    }
    return attachments;
}

std::vector<const JsonNode*> apply_attachments(const JsonNode& entry, const std::string& file,
                                               std::vector<AuthoredAttachment>& attachments) {
    std::vector<const JsonNode*> unused;
    for (const JsonNode& item : entry.items_of("attachments")) {
        auto found = std::ranges::find(attachments, item.text_of("id"), &AuthoredAttachment::id);
        if (found == attachments.end()) {
            found = std::ranges::find_if(attachments, [&](const auto& other) { return addresses(item, other); });
        }
        if (item.says_yes("removed")) {
            if (found != attachments.end()) {
                attachments.erase(found);
            }
        } else if (found != attachments.end()) {
            lay_over(item, file, *found);
        } else if (!item.text_of("ref").empty()) {
            lay_over(item, file, attachments.emplace_back(item.text_of("id"), item.text_of("ref")));
        } else {
            unused.push_back(&item);
        }
    }
    return unused;
}

void apply_order(const JsonNode& entry, std::vector<AuthoredAttachment>& attachments) {
    auto next = attachments.begin();
    for (const JsonNode& id : entry.items_of("script_order")) {
        auto found = std::ranges::find(next, attachments.end(), id.text, &AuthoredAttachment::id);
        if (found == attachments.end()) {
            found = std::find_if(next, attachments.end(), [&](const AuthoredAttachment& attachment) {
                return attachment.from_property && script_key(attachment.id) == script_key(id.text);
            });
        }
        if (found != attachments.end()) {
            std::rotate(next++, found, found + 1);
        }
    }
}

} // namespace carmine::level
