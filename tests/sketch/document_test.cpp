#include "base/failure.hpp"
#include "sketch/workspace.hpp"
#include "support/matchers.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>

namespace {

using sketch::Document;
using testing::HasSubstr;
namespace fs = std::filesystem;

const std::string plain = "uniform float u_gain; //! slider[0, 0.5, 1]\n"
                          "void main() { gl_FragColor = vec4(u_gain); }\n";

// As if the driver had accepted it.
void compile(Document& document) {
    document.compile();
    if (document.latest()->isValid())
        document.noteCompiled(document.latest(), {});
}

Document compiled(std::string_view bytes, const base::Path& path = {}) {
    Document document({"a", "a.frag", path, path.parent_path()}, bytes);
    compile(document);
    return document;
}

void rewrite(Document& document, std::string_view from, std::string_view to) {
    document.buffer.assign(base::replaceAll(document.buffer.text(), from, to));
    compile(document);
}

double gainOf(const Document& document) {
    return findParameter(document.parameters(), "u_gain")->valueIn(document.values).scalar();
}

void moveGain(Document& document, double value) {
    document.set(document.parameters()[0], glsl::Value::of(value));
}

} // namespace

TEST(Debounce, ABurstOfAnyLengthCompilesOnceAfterItsLastKey) {
    for (const int keys : {1, 2, 500}) {
        Document document = compiled(plain);
        std::vector<int> compiledAt;
        const int lastKey = (keys - 1) * 290;
        for (int ms = 0; ms < lastKey + 5000; ++ms) {
            if (ms % 290 == 0 && ms <= lastKey)
                document.buffer.replace(0, 0, " ");
            if (document.wantsCompile(ms / 1000.0)) {
                document.compile();
                compiledAt.push_back(ms);
            }
        }
        ASSERT_EQ(compiledAt.size(), 1U) << keys;
        EXPECT_NEAR(compiledAt[0], lastKey + 300, 1);
    }
}

TEST(Debounce, CompilingNowCancelsTheWaitAndMovingTheCaretStartsNone) {
    Document document = compiled(plain);
    document.buffer.replace(0, 0, " ");
    EXPECT_FALSE(document.wantsCompile(10));
    document.compileSoon();
    EXPECT_TRUE(document.wantsCompile(10.1));
    document.compile();
    document.buffer.select({3, 9});
    EXPECT_FALSE(document.wantsCompile(11));
    EXPECT_FALSE(document.wantsCompile(99));
}

TEST(Values, SurviveRecompilesErrorsAndTheirUniformsAbsence) {
    Document document = compiled(plain);
    moveGain(document, 0.75);
    rewrite(document, "vec4(u_gain)", "vec4(1.0)");
    EXPECT_EQ(gainOf(document), 0.75);
    rewrite(document, "void main", "#if\nvoid main");
    EXPECT_FALSE(document.diagnostics().empty());
    EXPECT_EQ(gainOf(document), 0.75);
    rewrite(document, "#if\n", "");
    rewrite(document, "uniform float u_gain;", "// gone");
    rewrite(document, "// gone", "uniform float u_gain;");
    EXPECT_EQ(gainOf(document), 0.75);
}

TEST(Values, FollowARewrittenDefaultButNotAHalfTypedOne) {
    Document document = compiled(plain);
    moveGain(document, 0.75);
    rewrite(document, "0.5, 1]", "0.5, ");
    rewrite(document, "0.5, ", "0.5, 2]");
    EXPECT_EQ(gainOf(document), 0.75);
    rewrite(document, "0.5", "0.25");
    EXPECT_EQ(gainOf(document), 0.25);
}

TEST(Document, KeepsTheLastGoodShaderWhenTheDriverRefusesTheNext) {
    Document document = compiled(plain);
    const auto good = document.lastGood();
    document.buffer.assign(plain + "float broken = nothing;");
    document.compile();
    document.noteCompiled(document.latest(), {document.latest()->diagnose({}, base::Message::verbatim("undeclared"))});
    EXPECT_EQ(document.lastGood(), good);
    EXPECT_TRUE(hasErrors(document.diagnostics()));
}

TEST(Document, RevertGoesToTheLastSaveAndCanBeUndone) {
    const support::TemporaryFolder folder;
    Document document = compiled(plain);
    rewrite(document, "void", "// saved\nvoid");
    document.saveAs(folder / "a.frag");
    rewrite(document, "saved", "later");
    document.revert();
    EXPECT_EQ(document.buffer.text(), folder.read("a.frag"));
    document.buffer.undo();
    EXPECT_THAT(document.buffer.text(), HasSubstr("// later"));
}

TEST(Saving, ChangesOnlyTheMovedDefaultWhateverTheFilesForm) {
    const support::TemporaryFolder folder;
    for (const std::string& bytes :
         {plain, std::string(base::byteOrderMark) + plain, base::replaceAll(plain, "\n", "\r\n"),
          base::replaceAll(plain, "\n", "\r"), plain + "// \xB2\xE3\xCA\xFD in GBK\r\n// no last break"}) {
        Document document = compiled(bytes);
        document.saveAs(folder / "噪声 a.frag");
        EXPECT_EQ(folder.read("噪声 a.frag"), bytes);
        moveGain(document, 0.75);
        document.saveAs(folder / "噪声 a.frag");
        EXPECT_EQ(folder.read("噪声 a.frag"), base::replaceAll(bytes, "0.5", "0.75"));
        EXPECT_FALSE(document.isEdited());
    }
}

TEST(Saving, MovedValuesAreUnsavedWorkAndDoNotFlashBack) {
    const support::TemporaryFolder folder;
    Document document = compiled(plain, folder / "a.frag");
    moveGain(document, 0.75);
    EXPECT_TRUE(document.hasUnsavedWork());
    EXPECT_THAT(document.saveAs(folder / "a.frag"), testing::IsEmpty());
    EXPECT_FALSE(document.hasUnsavedWork());
    EXPECT_EQ(gainOf(document), 0.75); // the old program is still the one on screen
    document.noteCompiled(document.latest(), {});
    EXPECT_EQ(gainOf(document), 0.75);
    EXPECT_TRUE(document.values.empty());
    document.fileIsGone = true;
    EXPECT_TRUE(document.hasUnsavedWork());
}

TEST(Saving, TextThatCannotBeReadLeavesItsValuesUnsavedAndSaysSo) {
    const support::TemporaryFolder folder;
    for (const char* fault : {"；", "/* ", "\n#if 1\n", "\n#include \"gone.glsl\"\n"}) {
        Document document = compiled(plain, folder / "a.frag");
        moveGain(document, 0.75);
        document.buffer.assign(plain + fault);
        EXPECT_THAT(document.saveAs(folder / "a.frag"), testing::ElementsAre(support::says("u_gain"))) << fault;
        EXPECT_EQ(folder.read("a.frag"), plain + fault);
        EXPECT_TRUE(document.hasUnsavedWork());
        document.buffer.assign(plain);
        EXPECT_THAT(document.saveAs(folder / "a.frag"), testing::IsEmpty());
        EXPECT_THAT(folder.read("a.frag"), HasSubstr("0.75"));
    }
}

TEST(Saving, AShadertoyChannelKeepsItsImage) {
    const support::TemporaryFolder folder;
    const std::string text = "void mainImage(out vec4 o, vec2 p) {\r\n o = texture(iChannel1, p); } // end";
    Document document = compiled(text, folder / "a.frag");
    for (const std::string image : {"图/a.png", "b.png"}) {
        document.set(document.parameters()[0], {{}, folder / image});
        document.saveAs(folder / "a.frag");
        EXPECT_EQ(folder.read("a.frag"), text + "\r\n//! iChannel1 texture[\"" + image + "\"]\r\n");
        EXPECT_EQ(compiled(folder.read("a.frag")).parameters()[0].initial.file, image);
    }
}

TEST(Saving, ElsewhereKeepsTexturesAndSaysWhatStayedBehind) {
    const support::TemporaryFolder folder;
    folder.write("old/gain.glsl", "uniform float u_gain;\n");
    folder.write("new/other", "");
    Document document = compiled("#include \"gain.glsl\"\nuniform sampler2D t; //! texture[\"t.png\"]\nvoid main() {}",
                                 folder / "old/a.frag");
    moveGain(document, 0.75);
    EXPECT_THAT(document.saveAs(folder / "new/a.frag"),
                testing::ElementsAre(support::says("u_gain"), support::says((folder / "old").string())));
    EXPECT_THAT(folder.read("new/a.frag"), HasSubstr("texture[\"../old/t.png\"]"));
    EXPECT_THROW(document.saveAs(folder / "new/a.PNG"), base::Failure);
}

TEST(Saving, KeepsPermissionsAndSymbolicLinks) {
    const support::TemporaryFolder folder;
    const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(folder.write("real/a.frag", plain), mode);
    fs::create_symlink("real/a.frag", folder / "link.frag");
    Document document = compiled(plain, folder / "link.frag");
    moveGain(document, 0.75);
    document.saveAs(folder / "link.frag");
    EXPECT_TRUE(fs::is_symlink(folder / "link.frag"));
    EXPECT_THAT(folder.read("real/a.frag"), HasSubstr("0.75"));
    EXPECT_EQ(fs::status(folder / "real/a.frag").permissions(), mode);
    EXPECT_THAT(folder.files(), testing::ElementsAre("link.frag", "real/a.frag"));
}

TEST(Saving, AFailureSaysWhyAndChangesNothing) {
    const support::TemporaryFolder folder;
    Document document = compiled(plain);
    rewrite(document, "void", "// mine\nvoid");
    const std::string text = document.buffer.text();
    EXPECT_THAT([&] { document.saveAs(folder.write("file", "") / "a.frag"); },
                testing::ThrowsMessage<base::Failure>(HasSubstr("Not a directory")));
    EXPECT_EQ(document.buffer.text(), text);
    EXPECT_TRUE(document.isEdited());
    EXPECT_EQ(document.origin().name, "a.frag");
}

TEST(OutsideChange, IsFollowedUnlessTheTextWasEditedToo) {
    Document document = compiled(plain);
    document.noticeFile(plain + "// one");
    EXPECT_EQ(document.buffer.text(), plain + "// one");
    rewrite(document, "one", "mine");
    document.noticeFile(plain + "// two");
    ASSERT_TRUE(document.conflict());
    EXPECT_EQ(document.resolveConflict(false), plain + "// two");
    EXPECT_EQ(document.buffer.text(), plain + "// mine");
    document.noticeFile(plain + "// two");
    EXPECT_FALSE(document.conflict());
}

TEST(Workspace, SavingOverAnotherOpenFileKeepsThatOnesEdits) {
    const support::TemporaryFolder folder;
    const base::Path file = folder.write("a.frag", plain);
    sketch::Workspace workspace;
    workspace.show({file, "a.frag", file, folder.path()}, plain).buffer.replace(0, 0, "// edited\n");
    workspace.saveAs(workspace.showScene(*sketch::findScene("fbm")), file);
    ASSERT_EQ(workspace.edited().size(), 1U);
    EXPECT_EQ(workspace.edited()[0]->buffer.text(), "// edited\n" + plain);
}

TEST(Undo, ValuesAndCodeShareOneHistoryAndADragIsOneStep) {
    Document document = compiled(plain);
    document.noteControls();
    document.buffer.replace(0, 0, "// mine\n");
    for (const double value : {0.6, 0.7, 0.8}) {
        moveGain(document, value);
        document.noteControls(true);
    }
    document.noteControls();
    document.applyPreset({{"u_gain", "0.1"}});
    document.noteControls();

    const auto state = [&] { return std::pair(gainOf(document), document.buffer.text().contains("mine")); };
    const std::vector<std::pair<double, bool>> history{{0.5, false}, {0.5, true}, {0.8, true}, {0.1, true}};
    for (int step = 2; step >= 0; --step) {
        document.undo();
        document.noteControls();
        EXPECT_NEAR(state().first, history[step].first, 1e-6);
        EXPECT_EQ(state().second, history[step].second);
    }
    EXPECT_FALSE(document.buffer.canUndo());
    for (int step = 1; step <= 3; ++step) {
        document.redo();
        document.noteControls();
        EXPECT_NEAR(state().first, history[step].first, 1e-6);
    }
}

TEST(Saving, KeepsHardLinksAndLeavesNoTail) {
    const support::TemporaryFolder folder;
    const base::Path file = folder.write("a.frag", plain + "// a long tail\n");
    fs::create_hard_link(file, folder / "b.frag");
    Document document = compiled(folder.read("a.frag"), file);
    document.buffer.assign(plain);
    document.saveAs(file);
    EXPECT_EQ(folder.read("b.frag"), plain);
    EXPECT_THAT(folder.files(), testing::ElementsAre("a.frag", "b.frag"));
}
