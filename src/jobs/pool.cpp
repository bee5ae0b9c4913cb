#include "jobs/pool.hpp"

#include <utility>

namespace jobs {
namespace {

// Nothing if the worker was lost: that is for its supervisor to report.
std::optional<Outcome> attempt(const Work& work, render::Renderer& renderer, const render::TileBudget& budget) {
    try {
        work(renderer, budget);
        return Outcome();
    } catch (const worker::Lost&) {
        return std::nullopt;
    } catch (const base::Cancelled&) {
        return Outcome{.wasCancelled = true};
    } catch (const render::SketchFailure& failure) {
        return Outcome{.problem = failure.reason, .diagnostics = failure.diagnostics};
    } catch (const base::Failure& failure) {
        return Outcome{.problem = failure.reason};
    } catch (const std::bad_alloc&) {
        return Outcome{.problem = base::message("out of memory")};
    } catch (const std::system_error& error) {
        return Outcome{.problem = base::Message::verbatim(error.what())};
    } catch (const std::exception& error) {
        return Outcome{.problem = base::message("fbmlab made a mistake, and your work is safe: {}", error.what())};
    }
}

} // namespace

Ticket& Ticket::operator=(Ticket&& other) noexcept {
    Ticket dropped(std::move(other));
    std::swap(pool_, dropped.pool_);
    std::swap(job_, dropped.job_);
    return *this;
}

Ticket::~Ticket() {
    if (!job_)
        return;
    job_->done = nullptr;
    const std::scoped_lock lock(pool_->mutex_);
    pool_->scheduler_.release(job_->id);
    pool_->cancel(*job_);
}

void Ticket::cancel() {
    if (!isBusy() || job_->isCancelled)
        return;
    const std::scoped_lock lock(pool_->mutex_);
    pool_->cancel(*job_);
}

bool Ticket::keepsWorker() const {
    if (!job_)
        return false;
    const std::scoped_lock lock(pool_->mutex_);
    return pool_->scheduler_.keepsWorker(job_->id);
}

Pool::Pool(base::Path program) : program_(std::move(program)) {
    const std::scoped_lock lock(mutex_);
    update();
    timekeeper_ = std::thread([this] { keepTime(); });
}

Pool::~Pool() {
    close();
}

void Pool::close() {
    std::unique_lock lock(mutex_);
    if (std::exchange(isClosed_, true))
        return;
    for (const auto& [id, job] : jobs_)
        job->isCancelled = true;
    for (const auto& [id, slot] : slots_)
        kill(id);
    timeChanged_.notify_one();
    lock.unlock();
    timekeeper_.join();
    for (auto& [id, slot] : slots_)
        slot.supervisor.join();
}

Ticket Pool::submit(Kind kind, Work work, Done done, const Ticket* keeper) {
    Ticket ticket;
    const std::scoped_lock lock(mutex_);
    const JobId id = scheduler_.submit(kind, keeper != nullptr ? std::optional(keeper->job_->id) : std::nullopt);
    ticket.pool_ = this;
    ticket.job_ = jobs_[id] = std::make_shared<Job>(id, kind, std::move(work), std::move(done), clockNow());
    update();
    return ticket;
}

void Pool::cutIn(const std::function<void()>& draw) {
    const auto tell = [this](bool isDrawing) {
        const std::scoped_lock lock(mutex_);
        scheduler_.setWindowDrawing(isDrawing);
        update();
    };
    tell(true);
    draw();
    tell(false);
}

void Pool::cancel(Job& job) {
    job.isCancelled = true;
    scheduler_.cancel(job.id);
    for (auto& [id, slot] : slots_)
        if (slot.job.get() == &job)
            slot.changed.notify_one();
    update();
}

void Pool::finish(JobId job, const Outcome& outcome) {
    const std::shared_ptr<Job> ended = std::move(jobs_.extract(job).mapped());
    ended->work = nullptr;
    mailbox.post([ended, outcome] {
        ended->isOver = true;
        if (const Done done = std::exchange(ended->done, nullptr))
            done(outcome);
    });
}

void Pool::update() {
    if (isClosed_)
        return;
    const std::optional<double> due = scheduler_.update();
    // A time that is later than expected costs only a needless look, so that need not wake the timekeeper.
    if (due && (!due_ || *due < *due_)) {
        due_ = due;
        timeChanged_.notify_one();
    }
}

void Pool::keepTime() {
    std::unique_lock lock(mutex_);
    while (!isClosed_) {
        if (due_)
            timeChanged_.wait_for(lock, std::chrono::duration<double>(*due_ - clockNow()));
        else
            timeChanged_.wait(lock);
        if (isClosed_)
            return;
        for (auto& [id, slot] : slots_)
            if (slot.isOver)
                slot.supervisor.join();
        std::erase_if(slots_, [](const auto& entry) { return entry.second.isOver; });
        due_ = scheduler_.update();
    }
}

void Pool::launch(WorkerId worker) {
    Slot& slot = slots_[worker];
    slot.supervisor = std::thread([this, worker, &slot] { supervise(worker, slot); });
}

void Pool::run(WorkerId worker, JobId job) {
    slots_.at(worker).job = jobs_.at(job);
    slots_.at(worker).changed.notify_one();
}

void Pool::grantTurn(WorkerId worker) {
    slots_.at(worker).hasTurn = true;
    slots_.at(worker).changed.notify_one();
}

void Pool::kill(WorkerId worker) {
    Slot& slot = slots_.at(worker);
    slot.isEnding = true;
    slot.changed.notify_one();
    if (slot.renderer != nullptr)
        slot.renderer->kill();
}

void Pool::abandon(JobId job, std::optional<worker::Loss> loss) {
    finish(job, loss ? Outcome{.problem = describe(*loss), .loss = loss} : Outcome{.wasCancelled = true});
}

void Pool::announce(worker::Loss loss) {
    mailbox.post([this, loss] {
        if (onLoss)
            onLoss(loss);
    });
}

// A loss is reported only once the job's code has stopped, so that a job never runs twice at once.
void Pool::supervise(WorkerId id, Slot& slot) {
    worker::Loss loss{};
    try {
        worker::RemoteRenderer renderer(program_);
        std::unique_lock lock(mutex_);
        slot.renderer = &renderer;
        if (slot.isEnding)
            renderer.kill();
        std::thread server([&] { serve(id, slot, renderer); });
        lock.unlock();
        loss = renderer.waitForLoss();
        lock.lock();
        slot.renderer = nullptr;
        kill(id);
        lock.unlock();
        server.join();
    } catch (const worker::Lost& lost) {
        loss = lost.loss;
    }
    const std::scoped_lock lock(mutex_);
    scheduler_.noteLost(id, loss);
    slot.isOver = true;
    timeChanged_.notify_one();
}

void Pool::serve(WorkerId id, Slot& slot, render::Renderer& renderer) {
    std::unique_lock lock(mutex_);
    while (true) {
        slot.changed.wait(lock, [&] { return slot.job || slot.isEnding; });
        if (slot.isEnding)
            return;
        const std::shared_ptr<Job> job = slot.job;
        lock.unlock();
        const std::optional<Outcome> outcome = attempt(job->work, renderer, budgetFor(id, slot, *job));
        lock.lock();
        if (!outcome)
            return;
        slot.job = nullptr;
        scheduler_.noteFinished(id);
        finish(job->id, *outcome);
        update();
    }
}

render::TileBudget Pool::budgetFor(WorkerId id, Slot& slot, const Job& job) {
    const auto awaitTurn = [this, id, &slot, &job] {
        std::unique_lock lock(mutex_);
        slot.hasTurn = false;
        scheduler_.askTurn(id);
        update();
        slot.changed.wait(lock, [&] { return slot.hasTurn || slot.isEnding || job.isCancelled; });
    };
    const auto endTurn = [this, id](double) {
        const std::scoped_lock lock(mutex_);
        scheduler_.endTurn(id);
        update();
    };
    return {ruleFor(job.kind).tileSeconds, [&job] { return job.isCancelled.load(); }, awaitTurn, endTurn};
}

} // namespace jobs
