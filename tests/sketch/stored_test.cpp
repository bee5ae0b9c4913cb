// The version 1 texts here are what a release wrote. They must open for ever, so never edit them.
#include "base/failure.hpp"
#include "sketch/recovery.hpp"
#include "support/program.hpp"
#include "ui/settings.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

using namespace exports;
using namespace sketch;
using namespace ui;
using testing::HasSubstr;

TEST(Settings, Version1OpensWhole) {
    const support::TemporaryFolder folder;
    const base::Path file = folder.write("settings.json", R"({
      "version": 1, "language": "zh", "text_scale": 1.25, "gallery_width": 200, "course_width": 300,
      "folded_width": 310, "side_share": 0.5, "controls_share": 0.25, "code_folded": true, "show_advice": false,
      "recent_files": ["/a/云.frag", {"latin1": "/a/é.frag"}], "course_offered": true, "lesson": "03-fbm", "step": 2,
      "steps_done": ["01-waves/0"]})");
    const Settings expected{"zh", 1.25F,    200,  300,           310,
                            0.5F, 0.25F,    true, false,         {"/a/云.frag", "/a/\xE9.frag"},
                            true, "03-fbm", 2,    {"01-waves/0"}};
    base::Message message;
    EXPECT_EQ(loadSettings(file, message), expected);
    saveSettings(expected, folder / "new/settings.json");
    EXPECT_EQ(loadSettings(folder / "new/settings.json", message), expected);
    EXPECT_EQ(message.english(), "");
}

TEST(Settings, DamagedOrNewerOnesAreSetAsideAndNeverOverwritten) {
    const support::TemporaryFolder folder;
    const std::vector<std::string> bad{"", "[]", R"({"version": 1, "step": "x"})", R"({"version": 2})", "\xFF\xFE{"};
    for (const std::string& bytes : bad) {
        base::Message message;
        EXPECT_EQ(loadSettings(folder.write("settings.json", bytes), message), Settings());
        EXPECT_THAT(message.english(), HasSubstr("settings.json.old"));
    }
    std::vector<std::string> kept;
    for (const std::string& file : folder.files())
        kept.push_back(folder.read(file));
    EXPECT_EQ(kept, bad);
}

TEST(Recovery, Version1OpensWhole) {
    const std::vector<Document> documents = decodeRecovery(R"({"version": 1, "documents": [{
      "key": "/a/b.frag", "name": "b.frag", "path": "/a/b.frag", "folder": "/a", "include_folders": ["/lib"],
      "saved": "old", "text": {"latin1": "new é"},
      "values": {"u_gain": [0.75, 0, 0, 0], "u_tex": {"file": "rock.png"}}}]})",
                                                           "file")
                                                .documents;
    ASSERT_EQ(documents.size(), 1U);
    const Document& document = documents[0];
    EXPECT_EQ(document.origin(), (Origin{"/a/b.frag", "b.frag", "/a/b.frag", "/a"}));
    EXPECT_EQ(document.savedBytes(), "old");
    EXPECT_EQ(document.buffer.text(), "new \xE9");
    EXPECT_EQ(document.values, (glsl::Values{{"u_gain", glsl::Value::of(0.75)}, {"u_tex", {{}, "rock.png"}}}));
    EXPECT_THAT(document.includeFolders, testing::ElementsAre("/lib"));
    EXPECT_TRUE(document.held);
}

TEST(Recovery, DamagedOrNewerTextIsRefusedByName) {
    EXPECT_THAT([] { decodeRecovery(R"({"version": 1, "documents": [{}]})", "x.json"); },
                testing::ThrowsMessage<base::Failure>(HasSubstr("x.json is damaged")));
    EXPECT_THAT([] { decodeRecovery(R"({"version": 2})", "x.json"); },
                testing::ThrowsMessage<base::Failure>(HasSubstr("newer fbmlab")));
}

RC_GTEST_PROP(Recovery, KeepsAnyBytes, (const std::string& saved, const std::string& text)) {
    Workspace workspace;
    workspace.show({"a", "a"}, saved).buffer.assign(text + "edited");
    const std::vector<Document> documents = decodeRecovery(encodeRecovery(workspace, {}, false), "file").documents;
    RC_ASSERT(documents.at(0).savedBytes() == saved);
    RC_ASSERT(documents.at(0).buffer.text() == text + "edited");
}

TEST(Recovery, KeepsTheExportsSettingsAndHoldsOnlyTheUsersOwnCode) {
    Workspace workspace;
    workspace.showScene(*findScene("waves")).applyPreset({{"y", "x"}, {"u_range", "3"}});
    Document& edited = workspace.showScene(*findScene("island"));
    edited.buffer.replace(0, 0, " ");
    edited.view.framing.size = {1025, 1025};
    edited.exportSettings.maps = {"height", "flow"};
    const std::vector<Document> recovered = decodeRecovery(encodeRecovery(workspace, {}, false), "a.json").documents;
    ASSERT_EQ(recovered.size(), 2U);
    EXPECT_FALSE(recovered[0].held);
    EXPECT_FALSE(recovered[0].hasUnsavedWork());
    EXPECT_TRUE(recovered[1].held);
    EXPECT_EQ(recovered[1].view, edited.view);
    EXPECT_EQ(recovered[1].exportSettings.maps, edited.exportSettings.maps);
}

TEST(Recovery, AfterAnOrderlyEndEverythingComesBackRunning) {
    Workspace workspace;
    workspace.showExercise("09-island/3", "Coast", "void main() {}").buffer.replace(0, 0, "// mine\n");
    workspace.showScene(*findScene("clouds"));
    workspace.showScene(*findScene("island")).view.in3d = true;
    const WindowState windowState{.playing = false, .courseOpen = true, .labOpen = true, .labPage = "spectrum"};
    const Recovery recovery = decodeRecovery(encodeRecovery(workspace, windowState, true), "a.json");
    EXPECT_EQ(recovery.windowState, windowState);
    ASSERT_EQ(recovery.documents.size(), 2U);
    EXPECT_EQ(recovery.documents[0].exercise, "09-island/3");
    EXPECT_THAT(recovery.documents[0].buffer.text(), HasSubstr("// mine"));
    EXPECT_FALSE(recovery.documents[0].held);
    EXPECT_TRUE(recovery.documents.at(recovery.shown).view.in3d);
}
