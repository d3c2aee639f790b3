#include <QDockWidget>

#include "apps/user/trust.h"
#include "editor/editor_case.h"

namespace carmine {
namespace {

constexpr const char* kTheirs = R"({ "format": 1, "objects": [{ "path": "Theirs", "add": {} }] })";

std::string export_with_gate_at(int x) {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
               "nodes": [{"name": "Gate", "translation": [)" +
           std::to_string(x) + ", 0, 0]}]}";
}

class NothingIsLost : public EditorCase {
public:
    void SetUp() override { open(); }

    void change() const { level().add("", "Mine", Json::object()); }
    bool is_saved() const { return on_disk("scene.json").find("Mine") != std::string::npos; }

    std::size_t copies() const {
        const auto is_copy = [](const auto& entry) { return entry.path().extension() == ".json"; };
        return std::ranges::count_if(std::filesystem::recursive_directory_iterator(home.path()), is_copy);
    }

    void change_and_die() {
        change();
        ASSERT_TRUE(eventually([&] { return copies() == 1; }));
        open();
    }
};

TEST_F(NothingIsLost, SavingWritesOnlyTheLevelFile) {
    const std::vector<std::string> files = workspace->game.folder().list("");
    change();
    EXPECT_TRUE(window->windowTitle().startsWith("main*"));
    press("Ctrl+S");
    EXPECT_TRUE(is_saved());
    EXPECT_TRUE(window->windowTitle().startsWith("main -"));
    EXPECT_EQ(workspace->game.folder().list(""), files);
    watcher->look();
    EXPECT_EQ(level().undo_name(), "Add Mine");
}

TEST_F(NothingIsLost, ClosingAsks) {
    change();
    answering({"Cancel"}, [&] { press("Ctrl+Q"); });
    EXPECT_TRUE(window->isVisible());
    answering({"Discard"}, [&] { press("Ctrl+Q"); });
    EXPECT_FALSE(window->isVisible() || is_saved());
    EXPECT_EQ(copies(), 0);
    open();
    change();
    answering({"Save"}, [&] { press("Ctrl+Q"); });
    EXPECT_TRUE(!window->isVisible() && is_saved());
}

TEST_F(NothingIsLost, ASaveThatFailsKeepsTheEditorOpen) {
    change();
    game.write("scene.json", R"({ "format": 99 })");
    answering({"Save", "Overwrite with Mine", "OK"}, [&] { press("Ctrl+Q"); });
    EXPECT_TRUE(window->isVisible() && level().modified());
    EXPECT_EQ(on_disk("scene.json"), R"({ "format": 99 })");
}

TEST_F(NothingIsLost, AFileChangedOnDiskIsOverwrittenOnlyWhenAsked) {
    change();
    game.write("scene.json", kTheirs);
    watcher->look();
    answering({"Cancel"}, [&] { press("Ctrl+S"); });
    answering({"Reload Theirs"}, [&] { press("Ctrl+S"); });
    EXPECT_EQ(on_disk("scene.json"), kTheirs);
    EXPECT_TRUE(document().contains("Theirs"));
    press("Ctrl+Z");
    EXPECT_TRUE(document().contains("Mine"));
    game.write("scene.json", kLevel);
    answering({"Overwrite with Mine"}, [&] { press("Ctrl+S"); });
    EXPECT_TRUE(is_saved());
}

TEST_F(NothingIsLost, AnUneditedLevelFollowsItsFile) {
    game.write("scene.json", kTheirs);
    EXPECT_TRUE(eventually([&] { return document().contains("Theirs"); }));
    EXPECT_FALSE(level().modified());
}

TEST_F(NothingIsLost, ANewExportShowsUpUnderTheEdits) {
    change();
    game.write("scene.gltf", export_with_gate_at(1));
    ASSERT_TRUE(eventually([&] { return document().contains("Gate"); }));
    level().attach({"Gate"}, "patrol");
    game.write("scene.gltf", "{ half an export");
    watcher->look();
    EXPECT_EQ(workspace->console.entries().back().where.file, "scene.gltf");
    game.write("scene.gltf", export_with_gate_at(2));
    ASSERT_TRUE(eventually([&] { return document().object("Gate").pose.position.x == 2; }));
    EXPECT_EQ(properties("Gate").attachments.size(), 1);
    EXPECT_TRUE(document().contains("Mine") && level().modified());
}

TEST_F(NothingIsLost, TheErrorOfABrokenFileGoesWhenThatFileIsMended) {
    const auto files_with_errors = [&] {
        watcher->look();
        std::string files;
        for (const ConsoleEntry& entry : workspace->console.entries()) files += entry.where.file + " ";
        return files;
    };
    game.write("scene.gltf", "{ half an export");
    EXPECT_EQ(files_with_errors(), "scene.gltf ");
    game.write("scene.json", "{ half a merge");
    EXPECT_EQ(files_with_errors(), "scene.gltf scene.json ");
    game.write("scene.gltf", export_with_gate_at(1));
    EXPECT_EQ(files_with_errors(), "scene.json ");
    game.write("scene.json", kTheirs);
    EXPECT_EQ(files_with_errors(), "");
}

TEST_F(NothingIsLost, AnExportIntoALinkedFolderShowsUp) {
    const ScratchFolder shared;
    shared.write("gate.gltf", export_with_gate_at(1));
    std::filesystem::create_directory_symlink(shared.path(), game.path() + "/prefabs");
    open();
    level().edit({"Add"}, [](LevelDocument& edited) { edited.add("", "Gate", {{"prefab", "prefabs/gate.gltf"}}); });
    std::filesystem::create_directory_symlink(shared.path(), shared.path() + "/itself");
    std::filesystem::create_directory_symlink(game.path(), shared.path() + "/back");
    shared.write("gate.gltf", export_with_gate_at(2));
    EXPECT_TRUE(eventually([&] { return document().object("Gate").pose.position.x == 2; }));
}

TEST_F(NothingIsLost, AFirstExportDoesNotHideAChangeOnDisk) {
    change();
    game.write("scene.json", kTheirs);
    game.write("scene.gltf", export_with_gate_at(1));
    watcher->look();
    answering({"Cancel"}, [&] { press("Ctrl+S"); });
    EXPECT_EQ(on_disk("scene.json"), kTheirs);
}

TEST_F(NothingIsLost, TheNextStartOffersUnsavedWork) {
    change_and_die();
    answering({"Ask Next Time"}, [&] { window->greet(); });
    EXPECT_FALSE(answering({"Recover"}, [&] { window->greet(); }).contains("changed since"));
    EXPECT_TRUE(document().contains("Mine") && level().modified());
    EXPECT_EQ(copies(), 1);
    // This editor is alive, so its copy is not lost work.
    answering({}, [&] { window->greet(); });
    press("Ctrl+S");
    EXPECT_EQ(copies(), 0);
}

TEST_F(NothingIsLost, UnsavedWorkSaysWhenTheFileHasMovedOn) {
    change_and_die();
    game.write("scene.json", kTheirs);
    EXPECT_TRUE(answering({"Discard"}, [&] { window->greet(); }).contains("changed since"));
    EXPECT_EQ(copies(), 0);
}

TEST_F(NothingIsLost, TrustIsAskedOnceAndBelongsToOneGame) {
    open(false);
    answering({"Edit Without Scripts"}, [&] { window->greet(); });
    EXPECT_FALSE(workspace->trusted() || is_trusted(workspace->game));
    change();
    press("Ctrl+S");
    EXPECT_TRUE(is_saved());
    answering({"Trust"}, [&] { click(find({"banner"})); });
    EXPECT_TRUE(workspace->trusted() && is_trusted(workspace->game));
    game.write("game.json", R"({ "id": "another" })");
    open(false);
    EXPECT_FALSE(is_trusted(workspace->game));
}

TEST_F(NothingIsLost, TheLayoutIsRemembered) {
    window->addDockWidget(Qt::RightDockWidgetArea, find<QDockWidget>({"Project"}));
    choose({"Window", "Console"});
    press("Ctrl+Q");
    open();
    EXPECT_EQ(window->dockWidgetArea(find<QDockWidget>({"Project"})), Qt::RightDockWidgetArea);
    EXPECT_FALSE(find({"Console"})->isVisible());
    choose({"Window", "Reset Layout"});
    EXPECT_TRUE(find({"Console"})->isVisible());
}

} // namespace
} // namespace carmine
