// Whose text a step opens with, and what stays open afterwards.
#include "course/fixture.hpp"
#include "course/step_sketches.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Steps : public testing::Test {
protected:
    sketch::Document& show(std::string_view key) { return steps.show(course.find(key).value()); }
    std::vector<std::string> listed() {
        std::vector<std::string> keys;
        for (const auto& document : workspace.documents())
            if (steps.isWorthListing(*document))
                keys.push_back(document->exercise);
        return keys;
    }

    sketch::Workspace workspace;
    course::Course course = builtInCourse();
    std::set<std::string> done;
    i18n::Translator tr;
    course::StepSketches steps{workspace, course, done, tr};
};

TEST_F(Steps, CodeCarriesOnAcrossChaptersAndEarlierWorkStays) {
    show("00a-pixels/3").buffer.assign("mine");
    EXPECT_EQ(show("00b-noise/0").buffer.text(), "mine");
    workspace.current().buffer.assign("mine, with a hash");
    EXPECT_EQ(show("00b-noise/1").buffer.text(), "mine, with a hash");
    EXPECT_EQ(show("00a-pixels/3").buffer.text(), "mine");
    workspace.current().buffer.assign("changed");
    EXPECT_EQ(show("00b-noise/0").buffer.text(), "mine, with a hash");
    EXPECT_TRUE(workspace.current().originalHasChanged);
    workspace.current().revert();
    EXPECT_EQ(workspace.current().buffer.text(), "changed");
}

TEST_F(Steps, ASkippedStepIsFilledInAndOneThatPassedUneditedIsNot) {
    show("00a-pixels/0").buffer.assign("mine");
    show("00a-pixels/1");
    EXPECT_EQ(show("00a-pixels/2").buffer.text(), stepCalled("Cells").code);
    done.insert("00a-pixels/1");
    EXPECT_EQ(show("00a-pixels/2").buffer.text(), "mine");
}

TEST_F(Steps, OnlyWorkStaysOpenAndOnlyTheLatestOfAChainIsListed) {
    for (const char* key : {"00a-pixels/0", "00a-pixels/1", "03-fbm/0", "10-repairs/1"})
        show(key).buffer.assign(key);
    for (const char* key : {"01-waves/0", "10-repairs/0", "10-repairs/2", "09-island/3"})
        show(key);
    EXPECT_EQ(workspace.documents().size(), 5);
    EXPECT_THAT(listed(), ElementsAre("00a-pixels/1", "10-repairs/1"));
    EXPECT_EQ(show("03-fbm/0").buffer.text(), "03-fbm/0");
}

TEST_F(Steps, WorkThatWasRevertedCanStillBeUndone) {
    show("10-repairs/0").buffer.assign("mine");
    workspace.current().revert();
    show("10-repairs/1");
    show("10-repairs/0").undo();
    EXPECT_EQ(workspace.current().buffer.text(), "mine");
}

TEST_F(Steps, ATeachersStepCopiesItsSceneAndItsWorkOutlivesTheLesson) {
    const support::TemporaryFolder folder;
    const std::string id =
        course
            .open(folder.write(
                "a.toml", "title = 'A'\n[[step]]\ntitle = 'B'\nbody = 'C'\nscene = 'fbm'\nset = { u_octaves = 2 }"))
            .id;
    sketch::Document& scene = workspace.showScene(*sketch::findScene("fbm"));
    scene.buffer.assign("mine");
    sketch::Document& copy = show(id + "/0");
    EXPECT_EQ(copy.buffer.text(), sketch::findScene("fbm")->source);
    EXPECT_EQ(copy.values.at("u_octaves").scalar(), 2);
    EXPECT_EQ(scene.buffer.text(), "mine");
    EXPECT_TRUE(scene.values.empty());
    copy.buffer.assign("work");
    course.lessons.pop_back();
    EXPECT_TRUE(steps.isWorthListing(copy));
}

TEST_F(Steps, WorkFollowsItsStepWhenATeacherAddsOneBeforeIt) {
    const support::TemporaryFolder folder;
    const auto step = [](const char* title) {
        return base::format("[[step]]\ntitle.zh = '{}'\nbody = '.'\nscene = 'fbm'\n", title);
    };
    const std::string id = course.open(folder.write("a.toml", "title = 'A'\n" + step("甲"))).id;
    show(id + "/0").buffer.assign("mine");
    done.insert(id + "/0");
    course.open(folder.write("a.toml", "title = 'A'\n" + step("乙") + step("甲")));
    steps.followMovedSteps();
    tr = i18n::Translator("zh");
    EXPECT_THAT(show(id + "/0").buffer.text(), HasSubstr("// fBm：层层叠加"));
    EXPECT_EQ(show(id + "/1").buffer.text(), "mine");
    EXPECT_THAT(done, ElementsAre(id + "/1"));
}

TEST_F(Steps, CommentsFollowTheLanguageUntilTheyAreEdited) {
    tr = i18n::Translator("zh");
    EXPECT_THAT(show("09-island/3").buffer.text(), HasSubstr("// 1. 抬高中间"));
    const std::string edited = workspace.current().buffer.text() + "// mine";
    workspace.current().buffer.assign(edited);
    tr = i18n::Translator("en");
    EXPECT_EQ(show("09-island/3").buffer.text(), edited);
}

} // namespace
