// Real worker processes: alone, and under the pool.
#include "jobs/pool.hpp"
#include "sketch/scenes.hpp"
#include "support/drawing.hpp"
#include "support/hard_sketches.hpp"
#include "support/matchers.hpp"
#include "support/processes.hpp"
#include "support/program.hpp"

#include <csignal>
#include <unistd.h>

namespace {

using jobs::Kind;
using jobs::Outcome;
using support::textRequest;

class Worker : public testing::Test {
protected:
    worker::RemoteRenderer remote{support::fbmlabProgram()};
    render::Renderer& local = support::renderer();
};

TEST_F(Worker, DrawsEverySceneAsThisProcessDoes) {
    std::vector<render::Request> requests;
    for (const sketch::Scene& scene : sketch::scenes())
        requests.push_back(support::sceneRequest(scene.name, {48, 32}));
    requests.push_back(requests.front()); // by now it has lost its slot
    for (render::Request& request : requests) {
        request.view.moment.time = 1.5;
        EXPECT_TRUE(remote.color(request) == local.color(request)) << &request - requests.data();
    }
}

TEST_F(Worker, CarriesPicturesOfAnySizeAndEveryRenderParameter) {
    render::Request request = support::sceneRequest("fbm", {}, {{"u_gain", "0.7"}, {"u_octaves", "3"}});
    request.view.framing.origin = {13.5, -4};
    request.view.framing.zoom = 1.5;
    // Either side of what the socket takes, and of one and two loads of the shared memory.
    for (const glm::ivec2 size : {glm::ivec2(1, 1), {128, 128}, {129, 128}, {512, 512}, {513, 512}, {1024, 513}}) {
        request.view.framing.size = size;
        EXPECT_TRUE(remote.field(request) == local.field(request)) << size.x;
        EXPECT_TRUE(remote.preview(request, 1.5) == local.preview(request, 1.5)) << size.x;
    }
    request.view.in3d = true;
    request.view.samples = 2;
    EXPECT_TRUE(remote.color(request, {{400, 200}, {9, 7}}) == local.color(request, {{400, 200}, {9, 7}}));
}

TEST_F(Worker, TellsOfErrorsAsThisProcessDoesAndGoesOn) {
    const std::string longComment = "/*" + std::string(200000, '.') + "*/\n";
    const render::Request broken = textRequest(longComment + "void main() {\n gl_FragColor = 未; }", {4, 4});
    const render::Request wrong = textRequest(longComment + "void main() {\n gl_FragColor = missing; }", {4, 4});
    for (const render::Request& request : {broken, wrong}) {
        EXPECT_EQ(remote.compile(request).at(0).line, 3);
        EXPECT_EQ(remote.compile(request), local.compile(request));
        EXPECT_THROW(remote.color(request), render::SketchFailure);
    }
    render::Request lacking =
        textRequest("uniform sampler2D t;\nvoid main() { gl_FragColor = texture(t, vec2(0)); }", {4, 4});
    lacking.images["t"] = {"/没有/a.png"};
    EXPECT_THAT(remote.loadImages(lacking).at(0).message, support::says("/没有/a.png"));
    EXPECT_TRUE(remote.color(lacking) == local.color(lacking));
}

TEST_F(Worker, StopsBetweenTilesAndCountsTheirTime) {
    const render::Request request = support::sceneRequest("fbm", {1024, 1024});
    int tiles = 0;
    const render::TileBudget budget{1e-4, [&] { return tiles == 3; }, {}, [&](double) { ++tiles; }};
    EXPECT_THROW(remote.color(request, {}, budget), base::Cancelled);
    EXPECT_EQ(tiles, 3);
    EXPECT_GT(budget.secondsDrawn, 0);
    EXPECT_EQ(remote.color(request).width(), 1024);
}

TEST_F(Worker, SaysHowItWasLost) {
    for (const auto& [signal, loss] : {std::pair{SIGKILL, worker::Loss::Killed},
                                       {SIGTERM, worker::Loss::Killed},
                                       {SIGABRT, worker::Loss::Crashed}}) {
        worker::RemoteRenderer doomed(support::fbmlabProgram());
        doomed.device();
        for (const int process : support::workersOf(getpid()))
            kill(process, signal);
        EXPECT_EQ(doomed.waitForLoss(), loss);
        EXPECT_THROW(doomed.device(), worker::Lost);
    }
}

class Pool : public testing::Test {
protected:
    jobs::Ticket submit(Kind kind, jobs::Work work, const jobs::Ticket* keeper = nullptr) {
        return pool.submit(
            kind, std::move(work), [this](const Outcome& outcome) { outcomes.push_back(outcome); }, keeper);
    }
    Outcome await(const jobs::Ticket& ticket) {
        while (ticket.isBusy()) {
            pool.mailbox.wait(1);
            for (const auto& call : pool.mailbox.take())
                call();
        }
        return outcomes.back();
    }

    std::vector<Outcome> outcomes;
    std::atomic<int> runs = 0;
    jobs::Pool pool{support::fbmlabProgram()};
};

TEST_F(Pool, WhateverAJobThrowsIsItsOutcome) {
    const auto problemOf = [&](auto thrown) {
        return await(submit(Kind::Lab, [=](auto&, auto&) { throw thrown; })).problem.value().english();
    };
    EXPECT_EQ(problemOf(base::Failure(base::Message::verbatim("no"))), "no");
    EXPECT_EQ(problemOf(std::bad_alloc()), "out of memory");
    EXPECT_THAT(problemOf(std::out_of_range("index")), testing::HasSubstr("made a mistake"));
}

TEST_F(Pool, CancellingEndsACompileThatCannotBeInterrupted) {
    jobs::Ticket ticket = submit(Kind::Compile, [&](render::Renderer& renderer, const render::TileBudget&) {
        ++runs;
        runs.notify_one();
        renderer.color(textRequest(support::endlessCompile(), {4, 4}));
    });
    runs.wait(0);
    ticket.cancel();
    EXPECT_TRUE(await(ticket).wasCancelled);
    EXPECT_FALSE(ticket.keepsWorker());
    EXPECT_EQ(runs, 1);
}

TEST_F(Pool, AJobWhoseWorkerIsKilledRunsAgainAndTheLossIsTold) {
    std::vector<worker::Loss> told;
    pool.onLoss = [&](worker::Loss loss) { told.push_back(loss); };
    const Outcome outcome = await(submit(Kind::Export, [&](render::Renderer& renderer, const render::TileBudget&) {
        renderer.device();
        if (++runs == 1)
            for (const int process : support::workersOf(getpid()))
                kill(process, SIGKILL);
        renderer.device();
    }));
    EXPECT_TRUE(outcome.succeeded());
    EXPECT_EQ(runs, 2);
    EXPECT_THAT(told, testing::Contains(worker::Loss::Killed));
}

TEST_F(Pool, ADroppedTicketIsNeverAnsweredAndClosingLeavesNoProcess) {
    const auto draw = [](render::Renderer& renderer, const render::TileBudget& budget) {
        renderer.color(support::sceneRequest("fbm", {256, 256}), {}, budget);
    };
    submit(Kind::Export, draw);
    const jobs::Ticket keeper = submit(Kind::Compile, draw);
    EXPECT_TRUE(await(submit(Kind::Picture, draw, &keeper)).succeeded());
    EXPECT_EQ(outcomes.size(), 2U);
    pool.close();
    EXPECT_THAT(support::workersOf(getpid()), testing::IsEmpty());
}

TEST(PoolWithNoProgram, AJobFailsAndSaysWhy) {
    jobs::Pool pool("/no/such/program");
    std::optional<base::Message> problem;
    const jobs::Ticket ticket =
        pool.submit(jobs::Kind::Lab, {}, [&](const Outcome& outcome) { problem = outcome.problem; });
    for (; ticket.isBusy(); pool.mailbox.wait(0.01))
        for (const auto& call : pool.mailbox.take())
            call();
    EXPECT_THAT(problem.value(), support::says("could not be started"));
}

} // namespace
