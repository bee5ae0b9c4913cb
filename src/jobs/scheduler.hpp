#pragma once

#include "worker/loss.hpp"

#include <deque>
#include <map>
#include <optional>

namespace jobs {

// In the order in which waiting jobs get a worker.
enum class Kind : std::uint8_t {
    Picture,
    Compile,
    Screenshot,
    Export,
    Grading,
    Reserve,
    Inspect,
    Lab,
    Octaves,
    Bake,
    Thumbnail
};

struct Rule {
    double tileSeconds;     // shorter tiles give way to other jobs sooner, and cost more in all
    int atOnce;             // not counting cancelled ones
    double graceSeconds;    // from a cancel until the worker is killed
    double patienceSeconds; // for a worker to come free, before one is launched at some 30 MiB
    bool keepsWorker;       // after its end, for the jobs that are pinned to it
};
const Rule& ruleFor(Kind kind);
// How often to try again after such a loss, before putting it down to the job.
int retriesAfter(worker::Loss loss);

enum class JobId : std::uint64_t {};
enum class WorkerId : std::uint64_t {};

// What the scheduler commands. None of these may wait, or call it back.
class Workers {
public:
    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    virtual ~Workers() = default;

    virtual void launch(WorkerId worker) = 0;
    // Answered by Scheduler::noteFinished() or noteLost().
    virtual void run(WorkerId worker, JobId job) = 0;
    virtual void grantTurn(WorkerId worker) = 0;
    // Answered by Scheduler::noteLost().
    virtual void kill(WorkerId worker) = 0;
    // The job is over, and no worker has finished it: it was cancelled, or else lost.
    virtual void abandon(JobId job, std::optional<worker::Loss> loss) = 0;
    // A loss that is no job's fault.
    virtual void announce(worker::Loss loss) = 0;
};

// Decides which job runs where and when, and which may use the device. It has no thread and no lock.
class Scheduler {
public:
    static constexpr double spareSeconds = 1;  // with no worker to spare, before one is launched
    static constexpr double idleSeconds = 5;   // before a worker is surplus
    static constexpr double turnSeconds = 0.1; // before the others stop waiting for a tile
    static constexpr std::size_t mostWorkers = 12;
    static constexpr int mostLossesInARow = 3; // before spares are no longer launched

    Scheduler(Workers& workers, std::function<double()> clock);

    // A pinned job runs on the worker that the job `pinnedTo` keeps, and is cancelled if there is none.
    JobId submit(Kind kind, std::optional<JobId> pinnedTo = {});
    // The caller tells a running job itself. If it does not end soon, its worker is killed.
    void cancel(JobId job);
    void release(JobId keeper);
    [[nodiscard]] bool keepsWorker(JobId job) const;

    // Tiles go one at a time, in the order asked. The device would queue them anyway; queueing here keeps the wait out
    // of a tile's measured time, which decides the picture's sharpness and is shown as an octave's cost.
    void askTurn(WorkerId worker);
    void endTurn(WorkerId worker);
    // The window never waits for a turn, but while it draws no other begins.
    void setWindowDrawing(bool isDrawing) { windowIsDrawing_ = isDrawing; }

    void noteFinished(WorkerId worker);
    void noteLost(WorkerId worker, worker::Loss loss);

    // Acts on all of the above. Returns when it must be called again, if nothing else happens before.
    std::optional<double> update();

private:
    struct Job {
        Kind kind;
        std::optional<JobId> pinnedTo;
        double submittedAt = 0;
        bool isRunning = false;
        std::optional<double> cancelledAt;
        int losses = 0;
    };
    struct Worker {
        std::optional<JobId> job;
        std::optional<JobId> keeper;
        std::optional<Kind> lastKind;
        double idleSince = 0;
        bool isKilled = false;

        [[nodiscard]] bool isFree() const { return !job && !keeper && !isKilled; }
        [[nodiscard]] bool hasCompiled() const { return lastKind && ruleFor(*lastKind).keepsWorker; }
    };

    void killOverdue();
    void startWaiting();
    [[nodiscard]] std::optional<WorkerId> keptBy(JobId job) const;
    std::optional<WorkerId> chooseWorker(const Job& job);
    void keepOneSpare();
    void passTurn();
    WorkerId launch();
    void kill(WorkerId worker);
    // True from that time on. Until then, it is a time to be called again.
    bool hasCome(double time);

    Workers& commands_;
    std::function<double()> clock_;
    std::map<JobId, Job> jobs_; // and so oldest first
    std::map<WorkerId, Worker> workers_;
    std::uint64_t lastId_ = 0;
    std::optional<double> noSpareSince_;
    int lossesInARow_ = 0;
    std::deque<WorkerId> wantTurn_;
    std::optional<WorkerId> hasTurn_;
    double turnBeganAt_ = 0;
    bool windowIsDrawing_ = false;
    std::optional<double> wake_;
};

} // namespace jobs
