#pragma once

#include "jobs/mailbox.hpp"
#include "jobs/scheduler.hpp"
#include "worker/remote_renderer.hpp"

#include <atomic>
#include <thread>

namespace jobs {

struct Outcome {
    bool wasCancelled = false;
    std::optional<base::Message> problem;
    glsl::Diagnostics diagnostics;    // where the problem is the sketch's
    std::optional<worker::Loss> loss; // where it is that the worker went

    [[nodiscard]] bool succeeded() const { return !wasCancelled && !problem; }
};

// On a thread of the pool's, and again from its start if its worker is lost.
using Work = std::function<void(render::Renderer&, const render::TileBudget&)>;
// On the main thread, once, unless the ticket has been dropped by then.
using Done = std::function<void(const Outcome&)>;

class Pool;

struct Job {
    JobId id{};
    Kind kind{};
    Work work;
    Done done;
    double submittedAt = 0;
    std::atomic<bool> isCancelled = false;
    bool isOver = false; // for the main thread
};

// A claim on a job, for the main thread. Dropping it cancels the job, and lets go of any worker that the job keeps.
class Ticket {
public:
    Ticket() = default;
    Ticket(Ticket&& other) noexcept = default;
    Ticket& operator=(Ticket&& other) noexcept;
    ~Ticket();

    // `done` is still called.
    void cancel();
    // Until `done` is called.
    [[nodiscard]] bool isBusy() const { return job_ && !job_->isOver; }
    [[nodiscard]] double busySeconds() const { return isBusy() ? clockNow() - job_->submittedAt : 0; }
    [[nodiscard]] bool keepsWorker() const;

private:
    friend Pool;

    Pool* pool_ = nullptr;
    std::shared_ptr<Job> job_;
};

// Carries out what the scheduler decides, with real processes and threads. It must outlive its tickets.
class Pool final : private Workers {
public:
    // Launches the first worker.
    explicit Pool(base::Path program = platform::thisProgram());
    ~Pool() override;

    // With `keeper`, the job is pinned to the worker which that ticket's job keeps.
    [[nodiscard]] Ticket submit(Kind kind, Work work, Done done, const Ticket* keeper = nullptr);
    // For the window, which goes at once and holds back the tiles that are waiting.
    void cutIn(const std::function<void()>& draw);
    // Cancels every job, ends every worker, and waits until no job's code runs. Nothing starts afterwards.
    void close();

    Mailbox mailbox;
    std::function<void(worker::Loss)> onLoss; // called on the main thread, for a loss that is no job's fault

private:
    friend Ticket;

    // One worker process, and the threads that attend to it.
    struct Slot {
        const worker::RemoteRenderer* renderer = nullptr; // while there is a process to kill
        std::shared_ptr<Job> job;
        bool hasTurn = false;
        bool isEnding = false;
        bool isOver = false;
        std::condition_variable changed;
        std::thread supervisor;
    };

    void launch(WorkerId worker) override;
    void run(WorkerId worker, JobId job) override;
    void grantTurn(WorkerId worker) override;
    void kill(WorkerId worker) override;
    void abandon(JobId job, std::optional<worker::Loss> loss) override;
    void announce(worker::Loss loss) override;

    void supervise(WorkerId id, Slot& slot);
    void serve(WorkerId id, Slot& slot, render::Renderer& renderer);
    render::TileBudget budgetFor(WorkerId id, Slot& slot, const Job& job);
    void keepTime();
    // These three need the lock.
    void cancel(Job& job);
    void finish(JobId job, const Outcome& outcome);
    void update();

    base::Path program_;
    std::mutex mutex_;
    Scheduler scheduler_{*this, clockNow};
    std::map<JobId, std::shared_ptr<Job>> jobs_;
    std::map<WorkerId, Slot> slots_;
    bool isClosed_ = false;
    std::optional<double> due_;
    std::condition_variable timeChanged_;
    std::thread timekeeper_;
};

} // namespace jobs
