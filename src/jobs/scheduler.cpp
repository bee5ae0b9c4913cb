#include "jobs/scheduler.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace jobs {

using worker::Loss;

const Rule& ruleFor(Kind kind) {
    static constexpr auto rules = std::to_array<Rule>({
        {0.014, 1, 2.0, 0.0, false}, // Picture: killing its worker costs a compile, so it gets longer
        {0.014, 2, 0.4, 0.0, true},  // Compile
        {0.020, 1, 0.5, 0.0, false}, // Screenshot
        {0.020, 1, 0.5, 0.0, false}, // Export
        {0.008, 1, 0.5, 0.0, false}, // Grading
        {0.004, 1, 0.5, 0.1, true},  // Reserve: does nothing but keep a worker, and so its programs
        {0.004, 3, 0.5, 0.1, false}, // Inspect
        {0.004, 2, 0.5, 0.1, false}, // Lab
        {0.004, 1, 0.5, 0.6, false}, // Octaves
        {0.014, 1, 0.4, 1.0, true},  // Bake
        {0.004, 1, 0.5, 1.0, false}, // Thumbnail
    });
    return rules.at(std::to_underlying(kind));
}

int retriesAfter(Loss loss) {
    return loss == Loss::Killed ? 3 : loss == Loss::Reset ? 2 : 0;
}

Scheduler::Scheduler(Workers& workers, std::function<double()> clock) : commands_(workers), clock_(std::move(clock)) {}

JobId Scheduler::submit(Kind kind, std::optional<JobId> pinnedTo) {
    return jobs_.emplace(JobId{++lastId_}, Job{kind, pinnedTo, clock_()}).first->first;
}

void Scheduler::cancel(JobId job) {
    const auto found = jobs_.find(job);
    if (found == jobs_.end() || found->second.cancelledAt)
        return;
    found->second.cancelledAt = clock_();
    if (found->second.isRunning)
        return;
    jobs_.erase(found);
    commands_.abandon(job, std::nullopt);
}

void Scheduler::release(JobId keeper) {
    if (const auto kept = keptBy(keeper)) {
        workers_.at(*kept).keeper.reset();
        workers_.at(*kept).idleSince = clock_();
    }
}

bool Scheduler::keepsWorker(JobId job) const {
    return keptBy(job).has_value();
}

std::optional<WorkerId> Scheduler::keptBy(JobId job) const {
    for (const auto& [id, worker] : workers_)
        if (worker.keeper == job && !worker.isKilled)
            return id;
    return std::nullopt;
}

void Scheduler::askTurn(WorkerId worker) {
    endTurn(worker);
    wantTurn_.push_back(worker);
}

void Scheduler::endTurn(WorkerId worker) {
    std::erase(wantTurn_, worker);
    if (hasTurn_ == worker)
        hasTurn_.reset();
}

void Scheduler::noteFinished(WorkerId worker) {
    endTurn(worker);
    Worker& state = workers_.at(worker);
    jobs_.erase(std::exchange(state.job, std::nullopt).value());
    state.idleSince = clock_();
    lossesInARow_ = 0;
}

void Scheduler::noteLost(WorkerId worker, Loss loss) {
    endTurn(worker);
    const Worker lost = workers_.extract(worker).mapped();
    if (!lost.isKilled) {
        ++lossesInARow_;
        if (!lost.job || retriesAfter(loss) > 0)
            commands_.announce(loss);
    }
    // The others shared the device, and would each find out only by failing a job.
    for (const auto& [id, other] : workers_)
        if (loss == Loss::Reset && other.isFree())
            kill(id);
    if (!lost.job)
        return;
    Job& job = jobs_.at(*lost.job);
    job.isRunning = false;
    if (!job.cancelledAt && !job.pinnedTo && ++job.losses <= retriesAfter(loss))
        return;
    commands_.abandon(*lost.job, job.cancelledAt ? std::nullopt : std::optional(loss));
    jobs_.erase(*lost.job);
}

std::optional<double> Scheduler::update() {
    wake_.reset();
    killOverdue();
    startWaiting();
    keepOneSpare();
    passTurn();
    return wake_;
}

// A compile cannot be interrupted, nor can a tile.
void Scheduler::killOverdue() {
    for (const auto& [id, worker] : workers_) {
        if (!worker.job || worker.isKilled)
            continue;
        const Job& job = jobs_.at(*worker.job);
        if (job.cancelledAt && hasCome(*job.cancelledAt + ruleFor(job.kind).graceSeconds))
            kill(id);
    }
}

void Scheduler::startWaiting() {
    std::vector<std::pair<Kind, JobId>> waiting;
    std::map<Kind, int> running;
    for (const auto& [id, job] : jobs_) {
        if (!job.isRunning)
            waiting.emplace_back(job.kind, id);
        else if (!job.cancelledAt)
            ++running[job.kind];
    }
    std::ranges::sort(waiting);
    for (const auto& [kind, id] : waiting) {
        const std::optional<JobId> keeper = jobs_.at(id).pinnedTo;
        if (keeper && !keepsWorker(*keeper)) {
            cancel(id);
            continue;
        }
        if (running[kind] >= ruleFor(kind).atOnce)
            continue;
        const std::optional<WorkerId> chosen = keeper ? keptBy(*keeper) : chooseWorker(jobs_.at(id));
        if (!chosen || workers_.at(*chosen).job)
            continue;
        Worker& worker = workers_.at(*chosen);
        worker.job = id;
        if (!keeper)
            worker.lastKind = kind;
        if (ruleFor(kind).keepsWorker)
            worker.keeper = id;
        jobs_.at(id).isRunning = true;
        ++running[kind];
        commands_.run(*chosen, id);
    }
}

// One that did the same kind of job is likely to have the program and the images. One that compiled for the picture
// is the last that another kind takes.
std::optional<WorkerId> Scheduler::chooseWorker(const Job& job) {
    const auto fitness = [&](WorkerId id) {
        const Worker& worker = workers_.at(id);
        return std::tuple(worker.lastKind == job.kind, worker.hasCompiled() == ruleFor(job.kind).keepsWorker,
                          worker.idleSince);
    };
    std::optional<WorkerId> best;
    for (const auto& [id, worker] : workers_)
        if (worker.isFree() && (!best || fitness(id) > fitness(*best)))
            best = id;
    if (!best && workers_.size() < mostWorkers &&
        (workers_.empty() || hasCome(job.submittedAt + ruleFor(job.kind).patienceSeconds)))
        return launch();
    return best;
}

void Scheduler::keepOneSpare() {
    std::vector<WorkerId> idle;
    bool hasSpare = false;
    for (const auto& [id, worker] : workers_) {
        // A job that could wait for a worker is one that soon gives it back, or can be made to.
        hasSpare =
            hasSpare || worker.isFree() || (worker.job && ruleFor(jobs_.at(*worker.job).kind).patienceSeconds > 0);
        if (worker.isFree() && hasCome(worker.idleSince + idleSeconds))
            idle.push_back(id);
    }
    std::ranges::sort(idle, std::greater(),
                      [&](WorkerId id) { return std::pair(workers_.at(id).hasCompiled(), workers_.at(id).idleSince); });
    for (std::size_t i = 1; i < idle.size(); ++i)
        kill(idle[i]);

    if (hasSpare || lossesInARow_ >= mostLossesInARow || workers_.size() >= mostWorkers) {
        noSpareSince_.reset();
        return;
    }
    noSpareSince_ = noSpareSince_.value_or(clock_());
    if (workers_.empty() || hasCome(*noSpareSince_ + spareSeconds)) {
        noSpareSince_.reset();
        launch();
    }
}

void Scheduler::passTurn() {
    if (wantTurn_.empty() || windowIsDrawing_ || (hasTurn_ && !hasCome(turnBeganAt_ + turnSeconds)))
        return;
    const WorkerId next = wantTurn_.front();
    wantTurn_.pop_front();
    hasTurn_ = next;
    turnBeganAt_ = clock_();
    commands_.grantTurn(next);
    if (!wantTurn_.empty())
        hasCome(turnBeganAt_ + turnSeconds);
}

WorkerId Scheduler::launch() {
    const WorkerId id{++lastId_};
    workers_[id].idleSince = clock_();
    commands_.launch(id);
    return id;
}

void Scheduler::kill(WorkerId worker) {
    workers_.at(worker).isKilled = true;
    commands_.kill(worker);
}

bool Scheduler::hasCome(double time) {
    if (clock_() >= time)
        return true;
    wake_ = std::min(wake_.value_or(time), time);
    return false;
}

} // namespace jobs
