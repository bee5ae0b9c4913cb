// The commands when their worker crashes, is killed or has no device.
#include "platform/process.hpp"
#include "support/hard_sketches.hpp"
#include "support/processes.hpp"
#include "support/program.hpp"

#include <csignal>
#include <gmock/gmock.h>
#include <thread>

namespace {

using support::runFbmlab;
using testing::HasSubstr;

TEST(CommandWorkers, ACrashOfTheDriverIsAMessageAndStatus1) {
    const support::TemporaryFolder folder;
    folder.write("crash.frag", support::crashingSketch());
    for (const std::vector<std::string>& command : {std::vector<std::string>{"check", "crash.frag"},
                                                    {"analyze", "crash.frag"},
                                                    {"render", "crash.frag", "-o", "a.png"}}) {
        const support::Outcome outcome = runFbmlab(command, folder.path());
        EXPECT_EQ(outcome.status, 1) << command[0];
        EXPECT_THAT(outcome.errors, HasSubstr("error: the graphics driver crashed")) << command[0];
    }
    EXPECT_THAT(folder.files(), testing::ElementsAre("crash.frag"));
}

TEST(CommandWorkers, CheckNamesTheSketchThatCrashedAndGoesOnToTheNext) {
    const support::TemporaryFolder folder;
    folder.write("crash.frag", support::crashingSketch());
    folder.write("wrong.frag", "void main() { gl_FragColor = missing; }");
    EXPECT_THAT(runFbmlab({"check", "crash.frag", "wrong.frag"}, folder.path()).errors,
                testing::AllOf(HasSubstr("crash.frag: error: "), HasSubstr("wrong.frag:1:")));
}

TEST(CommandWorkers, AnExportWhoseWorkerIsKilledWritesNothing) {
    const support::TemporaryFolder folder;
    platform::ChildProcess render({support::fbmlabProgram(), "render", "warp", "--size", "16384x16384", "--samples",
                                   "8", "-o", folder / "a.png"});
    while (support::cpuSecondsOf(render.id()) < 2 && support::isRunning(render.id()))
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    kill(support::workersOf(render.id()).at(0), SIGKILL);
    EXPECT_EQ(render.wait(), 1);
    EXPECT_THAT(render.output(), HasSubstr("ended from outside"));
    EXPECT_THAT(folder.files(), testing::IsEmpty());
}

TEST(CommandWorkers, TheDeviceCanBeChosenAndAWrongChoiceIsNamed) {
    EXPECT_EQ(runFbmlab({"check", "fbm"}, ".", {"FBMLAB_GPU=0"}).status, 0);
    for (const char* wrong : {"FBMLAB_GPU=99", "FBMLAB_GPU=fast"}) {
        const support::Outcome outcome = runFbmlab({"check", "fbm"}, ".", {wrong});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.errors, HasSubstr(wrong));
    }
}

} // namespace
