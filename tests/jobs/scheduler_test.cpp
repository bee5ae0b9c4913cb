// The scheduler alone: no process, no thread, and a clock that the test moves.
#include "jobs/scheduler.hpp"

#include <gmock/gmock.h>
#include <random>
#include <set>

namespace {

using jobs::JobId;
using jobs::Kind;
using jobs::WorkerId;
using testing::ElementsAre;
using testing::IsEmpty;
using worker::Loss;

class Scheduling : public testing::Test, public jobs::Workers {
protected:
    Scheduling() { scheduler.update(); }

    void launch(WorkerId worker) override { alive.insert(worker); }
    void run(WorkerId worker, JobId job) override {
        EXPECT_TRUE(alive.contains(worker) && !killed.contains(worker));
        EXPECT_THAT(running, testing::Not(testing::Contains(testing::Pair(testing::_, worker))));
        EXPECT_TRUE(running.emplace(job, worker).second);
    }
    void grantTurn(WorkerId worker) override { turns.push_back(worker); }
    void kill(WorkerId worker) override { killed.insert(worker); }
    void abandon(JobId job, std::optional<Loss> loss) override { EXPECT_TRUE(abandoned.emplace(job, loss).second); }
    void announce(Loss loss) override { announced.push_back(loss); }

    JobId submit(Kind kind, std::optional<JobId> pinnedTo = {}) {
        const JobId job = scheduler.submit(kind, pinnedTo);
        scheduler.update();
        return job;
    }
    WorkerId finish(JobId job) {
        const WorkerId worker = running.at(job);
        running.erase(job);
        finished.insert(job);
        scheduler.noteFinished(worker);
        scheduler.update();
        return worker;
    }
    void lose(WorkerId worker, Loss loss) {
        alive.erase(worker);
        killed.erase(worker);
        std::erase_if(running, [&](const auto& entry) { return entry.second == worker; });
        scheduler.noteLost(worker, loss);
        scheduler.update();
    }
    // Calls the scheduler only when it asked to be called. Killed workers end at once.
    void wait(double seconds) {
        const double end = now + seconds;
        while (true) {
            const std::optional<double> due = scheduler.update();
            if (!killed.empty()) {
                lose(*killed.begin(), Loss::Killed);
                continue;
            }
            if (!due || *due > end)
                break;
            ASSERT_GT(*due, now);
            now = *due;
        }
        now = end;
    }

    double now = 0;
    std::set<WorkerId> alive;
    std::set<WorkerId> killed;
    std::map<JobId, WorkerId> running;
    std::set<JobId> finished;
    std::map<JobId, std::optional<Loss>> abandoned;
    std::vector<WorkerId> turns;
    std::vector<Loss> announced;
    jobs::Scheduler scheduler{*this, [this] { return now; }};
};

TEST_F(Scheduling, AWorkerIsWarmBeforeTheFirstJobAndASpareFollowsIt) {
    ASSERT_EQ(alive.size(), 1U);
    EXPECT_EQ(running.at(submit(Kind::Export)), *alive.begin());
    wait(0.1);
    EXPECT_EQ(alive.size(), 1U);
    wait(60);
    EXPECT_EQ(alive.size(), 2U);
}

TEST_F(Scheduling, WhatTheUserWaitsForGetsAWorkerAtOnceAndTheRestWaitAWhileForOne) {
    submit(Kind::Export);
    const JobId octaves = submit(Kind::Octaves);
    const JobId lab = submit(Kind::Lab);
    for (const Kind urgent : {Kind::Compile, Kind::Screenshot, Kind::Grading})
        EXPECT_TRUE(running.contains(submit(urgent)));
    EXPECT_FALSE(running.contains(lab));
    wait(0.2);
    EXPECT_TRUE(running.contains(lab));
    EXPECT_FALSE(running.contains(octaves));
    wait(0.5);
    EXPECT_TRUE(running.contains(octaves));
}

TEST_F(Scheduling, ShortJobsInTheBackgroundShareOneWorkerInTheOrderOfTheirKinds) {
    const JobId first = submit(Kind::Lab);
    const JobId thumbnail = submit(Kind::Thumbnail);
    const JobId octaves = submit(Kind::Octaves);
    for (const JobId job : {first, octaves, thumbnail}) {
        wait(0.3);
        EXPECT_THAT(running, ElementsAre(testing::Key(job)));
        finish(job);
    }
    EXPECT_EQ(alive.size(), 1U);
}

TEST_F(Scheduling, JobsPastTheirKindsLimitWaitInOrder) {
    const JobId first = submit(Kind::Screenshot);
    const JobId second = submit(Kind::Screenshot);
    const JobId third = submit(Kind::Screenshot);
    wait(1);
    EXPECT_EQ(running.size(), 1U);
    const WorkerId worker = finish(first);
    EXPECT_THAT(running, ElementsAre(testing::Pair(second, worker)));
    finish(second);
    EXPECT_THAT(running, ElementsAre(testing::Pair(third, worker)));
}

TEST_F(Scheduling, AKeptWorkerRunsOnlyPinnedJobsUntilItIsReleased) {
    const JobId compile = submit(Kind::Compile);
    const WorkerId kept = finish(compile);
    EXPECT_NE(running.at(submit(Kind::Export)), kept);
    wait(60);
    EXPECT_EQ(finish(submit(Kind::Picture, compile)), kept);
    scheduler.release(compile);
    EXPECT_EQ(abandoned.at(submit(Kind::Picture, compile)), std::nullopt);
    EXPECT_EQ(running.at(submit(Kind::Compile)), kept);
}

TEST_F(Scheduling, ACancelledJobThatStopsInTimeCostsNoWorker) {
    const JobId job = submit(Kind::Export);
    const JobId waiting = submit(Kind::Export);
    scheduler.cancel(waiting);
    scheduler.cancel(job);
    wait(0.3);
    const WorkerId worker = finish(job);
    wait(1);
    EXPECT_TRUE(alive.contains(worker));
    EXPECT_THAT(abandoned, ElementsAre(testing::Pair(waiting, std::nullopt)));
}

TEST_F(Scheduling, AfterAnyNumberOfEndlessCompilesTheNextStartsAtOnce) {
    for (int edit = 0; edit < 100; ++edit) {
        const JobId compile = submit(Kind::Compile);
        ASSERT_TRUE(running.contains(compile)) << edit;
        wait(0.3);
        scheduler.cancel(compile);
        EXPECT_LE(alive.size(), 4U);
    }
    wait(1);
    EXPECT_THAT(running, IsEmpty());
    EXPECT_EQ(abandoned.size(), 100U);
    EXPECT_THAT(announced, IsEmpty());
}

TEST_F(Scheduling, AJobIsRunAgainAfterAKillOrAResetButNotForEver) {
    for (const auto& [loss, runs] :
         {std::pair{Loss::Killed, 4}, {Loss::Reset, 3}, {Loss::Crashed, 1}, {Loss::NotStarted, 1}}) {
        announced.clear();
        const JobId job = submit(Kind::Export);
        for (int run = 0; run < runs; ++run)
            lose(running.at(job), loss);
        EXPECT_EQ(abandoned.at(job), loss);
        EXPECT_EQ(announced.empty(), runs == 1); // what is the job's fault is for the job's owner to tell
    }
}

TEST_F(Scheduling, AfterAResetAJobIsNotTriedOnASpareThatSharedTheDevice) {
    const JobId job = submit(Kind::Export);
    wait(2);
    const std::set<WorkerId> before = alive;
    lose(running.at(job), Loss::Reset);
    EXPECT_FALSE(before.contains(running.at(job)));
    wait(1);
    EXPECT_THAT(announced, ElementsAre(Loss::Reset));
}

TEST_F(Scheduling, APinnedJobGoesWithItsWorker) {
    const JobId compile = submit(Kind::Compile);
    const WorkerId kept = finish(compile);
    const JobId drawing = submit(Kind::Picture, compile);
    const JobId next = submit(Kind::Picture, compile);
    lose(kept, Loss::Killed);
    EXPECT_FALSE(scheduler.keepsWorker(compile));
    EXPECT_EQ(abandoned.at(drawing), Loss::Killed);
    EXPECT_EQ(abandoned.at(next), std::nullopt);
    EXPECT_THAT(announced, ElementsAre(Loss::Killed));
}

TEST_F(Scheduling, WorkersThatDieAtOnceAreNotLaunchedForEverButJobsStillGetOne) {
    for (int loss = 0; loss < 10 && !alive.empty(); ++loss)
        lose(*alive.begin(), Loss::Crashed);
    wait(60);
    EXPECT_THAT(alive, IsEmpty());
    EXPECT_EQ(announced.size(), 3U);
    EXPECT_TRUE(running.contains(submit(Kind::Thumbnail)));
}

TEST_F(Scheduling, IdleWorkersGoButForTheOneThatCompiledAndThenNothingIsDue) {
    const JobId compile = submit(Kind::Compile);
    const std::array others{submit(Kind::Export), submit(Kind::Grading)};
    const WorkerId compiler = finish(compile);
    scheduler.release(compile);
    wait(1);
    for (const JobId job : others)
        finish(job);
    wait(4);
    EXPECT_EQ(alive.size(), 3U);
    wait(2);
    EXPECT_THAT(alive, ElementsAre(compiler));
    EXPECT_EQ(scheduler.update(), std::nullopt);
    EXPECT_THAT(announced, IsEmpty());
}

TEST_F(Scheduling, TilesTakeTurnsAndNoneWaitsLongBehindASlowOne) {
    const WorkerId a = running.at(submit(Kind::Export));
    const WorkerId b = running.at(submit(Kind::Grading));
    const WorkerId c = running.at(submit(Kind::Screenshot));
    for (const WorkerId worker : {a, b, c})
        scheduler.askTurn(worker);
    wait(0.05);
    EXPECT_THAT(turns, ElementsAre(a));
    scheduler.askTurn(a);
    wait(0.09);
    EXPECT_THAT(turns, ElementsAre(a, b));
    wait(0.02);
    EXPECT_THAT(turns, ElementsAre(a, b, c));
    scheduler.endTurn(b); // too late to be the end of anyone's wait
    wait(0.01);
    EXPECT_EQ(turns.size(), 3U);
    lose(c, Loss::Crashed);
    EXPECT_THAT(turns, ElementsAre(a, b, c, a));
}

TEST_F(Scheduling, NoTileBeginsWhileTheWindowDraws) {
    const WorkerId worker = running.at(submit(Kind::Export));
    scheduler.setWindowDrawing(true);
    scheduler.askTurn(worker);
    wait(1);
    EXPECT_THAT(turns, IsEmpty());
    scheduler.setWindowDrawing(false);
    wait(0);
    EXPECT_THAT(turns, ElementsAre(worker));
}

TEST_F(Scheduling, WhateverHappensEveryJobEndsExactlyOnce) {
    std::mt19937 random(1);
    const auto anyOf = [&](const auto& range) { return *std::next(range.begin(), random() % range.size()); };
    std::vector<JobId> all{submit(Kind::Compile)};
    const auto recent = [&] { return anyOf(std::span(all).last(std::min<std::size_t>(all.size(), 8))); };
    for (int step = 0; step < 5000; ++step) {
        const auto kind = static_cast<Kind>(random() % 9);
        const auto choice = random() % 10;
        if (choice < 3)
            all.push_back(submit(kind, kind == Kind::Picture ? std::optional(recent()) : std::nullopt));
        else if (choice < 6 && !running.empty())
            finish(anyOf(running).first);
        else if (choice == 6)
            scheduler.cancel(recent());
        else if (choice == 7)
            scheduler.release(recent());
        else if (choice == 8 && !alive.empty())
            lose(anyOf(alive), static_cast<Loss>(random() % 4));
        else
            wait(static_cast<double>(random() % 100) / 100);
        ASSERT_LE(alive.size(), jobs::Scheduler::mostWorkers);
    }
    for (const JobId job : all)
        scheduler.release(job);
    for (wait(1); !running.empty(); wait(1)) {
        scheduler.release(running.begin()->first);
        finish(running.begin()->first);
    }
    for (const JobId job : all)
        ASSERT_NE(finished.contains(job), abandoned.contains(job));
}

} // namespace
