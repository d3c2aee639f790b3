#pragma once

#include "assets/asset_library.h"
#include "assets/gltf_case.h"
#include "core/text.h"
#include "level/level_document.h"
#include "world/properties.h"

namespace carmine {

class LevelCase : public testing::Test {
protected:
    /// Writes a glTF file from its list of nodes. Those that are nobody's children are the roots.
    void export_model(std::string_view nodes, std::string_view file = "scene.gltf") const {
        const Json list = parse_json(nodes, "nodes");
        std::vector<bool> is_child(list.size());
        for (const Json& node : list) {
            for (const std::size_t child : node.value("children", std::vector<std::size_t>())) {
                is_child[child] = true;
            }
        }
        Json roots = Json::array();
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (!is_child[i]) {
                roots.push_back(i);
            }
        }
        scratch.write(file, concat(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": )", roots.dump(),
                                   R"(}], "nodes": )", nodes, "}"));
    }

    LevelDocument open() {
        return {folder, assets, {.file = "scene.json", .model = model_beside(folder, "scene.json")}};
    }

    LevelDocument open_text(std::string_view text) {
        scratch.write("scene.json", text);
        return open();
    }

    LevelDocument open_entries(std::string_view entries) {
        return open_text(concat(R"({"objects": [)", entries, "]}"));
    }

    std::string refusal(std::string_view entries) {
        return error_text([&] { open_entries(entries); });
    }

    std::string on_disk() const { return folder.read("scene.json", 1U << 26U); }

    /// "House(Door Lamp) Tree"
    static std::string outline(const LevelDocument& level, const ObjectKey& parent = "") {
        std::string text;
        for (const ObjectKey& key : level.children(parent)) {
            const std::string inside = outline(level, key);
            text += concat(text.empty() ? "" : " ", level.object(key).name.value_or("?"),
                           inside.empty() ? "" : concat("(", inside, ")"));
        }
        return text;
    }

    static std::string props(const LevelDocument& level, const ObjectKey& key) {
        const auto& values = level.object(key).properties->values;
        return values ? values->dump() : "{}";
    }

    /// `door a1=patrol{"speed":80}`
    static std::string attachments(const LevelDocument& level, const ObjectKey& key) {
        std::string text;
        for (const AuthoredAttachment& own : level.object(key).properties->attachments) {
            text += concat(text.empty() ? "" : " ", own.id, own.id == own.ref ? "" : concat("=", own.ref),
                           own.settings ? own.settings->dump() : "");
        }
        return text;
    }

    static std::string problems(const LevelDocument& level) {
        std::string text;
        for (const Diagnostic& problem : level.problems()) {
            text += problem.text() + "\n";
        }
        return text;
    }

    static constexpr std::string_view kVillage = R"([
        {"name": "House", "translation": [10, 0, 0], "children": [1, 2, 3, 4]},
        {"name": "Door", "translation": [0, 0, 1], "extras": {"Script": "door.rb, creak", "speed": 1, "Tag": "way"}},
        {"name": "Lamp"}, {"name": "Lamp"}, {}, {"name": "Old"}])";

    ScratchFolder scratch;
    GameFolder folder{scratch.path()};
    RecordedDiagnostics diagnostics;
    AssetLibrary assets{folder, diagnostics};
};

} // namespace carmine
