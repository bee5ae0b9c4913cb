#include "studio/debounced_job.hpp"

#include "studio/programs.hpp"

namespace studio {

bool DebouncedJob::Wish::matches(const Wish& other, bool playing) const {
    return detail == other.detail && isSame(request, other.request, playing);
}

void DebouncedJob::follow(ui::Model& model, const std::optional<Wish>& wish, const jobs::Work& work,
                          double playingShare, const jobs::Ticket* keeper) {
    const auto matches = [&](const std::optional<Wish>& other, bool playing) {
        return wish && other && wish->matches(*other, playing);
    };
    if (!matches(seen_, model.choices.playing))
        changedAt_ = model.now;
    seen_ = wish;
    if (problem_ && !matches(started_, model.choices.playing)) {
        problem_.reset();
        started_.reset();
    }
    const bool isSameShader = wish && started_ && started_->request.shader == wish->request.shader;
    if (ticket_.isBusy() && !matches(started_, model.choices.playing) &&
        (!wish || settleSeconds_ > 0 || ticket_.busySeconds() > (isSameShader ? patienceSeconds_ : usualPatience))) {
        ticket_.cancel();
        started_.reset();
    }
    if (!wish || problem_ || ticket_.isBusy() || matches(started_, false))
        return;

    // Resting in proportion to the work leaves most of the device to the picture.
    const double rest = matches(started_, true) && model.choices.playing
                            ? std::max(lastSeconds_ / playingShare, 0.1 + 10 * settleSeconds_)
                            : std::min(2 * lastSeconds_, 0.15);
    if (const double due = std::max(changedAt_ + settleSeconds_, finishedAt_ + rest); model.now < due) {
        model.wakeAt(due);
        return;
    }
    started_ = wish;
    ticket_ = pool_.submit(
        kind_, work,
        [this, startedAt = model.now](const jobs::Outcome& outcome) {
            problem_ = outcome.problem;
            if (outcome.wasCancelled)
                started_.reset();
            finishedAt_ = jobs::clockNow();
            lastSeconds_ = finishedAt_ - startedAt;
        },
        keeper);
}

} // namespace studio
