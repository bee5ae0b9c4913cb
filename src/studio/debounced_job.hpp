#pragma once

#include "jobs/pool.hpp"
#include "ui/model.hpp"

namespace studio {

// Runs a job again whenever what it depends on changes, without crowding out the preview.
class DebouncedJob {
public:
    struct Wish {
        render::Request request;
        std::string detail; // whatever else the result depends on

        // While the picture plays, the passing of time is no change.
        [[nodiscard]] bool matches(const Wish& other, bool playing) const;
    };

    // The job starts once the wish has been steady for `settleSeconds`. With 0 it keeps up with a drag as it can.
    // A job that has then run for `patienceSeconds` gives way to a newer wish about the same shader.
    DebouncedJob(jobs::Pool& pool, jobs::Kind kind, double settleSeconds, double patienceSeconds = usualPatience)
        : pool_(pool), kind_(kind), settleSeconds_(settleSeconds), patienceSeconds_(patienceSeconds) {}

    // With no wish, nothing runs. While the picture plays, the job is run again now and then, and takes at most
    // `playingShare` of the time.
    void follow(ui::Model& model, const std::optional<Wish>& wish, const jobs::Work& work, double playingShare = 0.2,
                const jobs::Ticket* keeper = nullptr);
    // The last result was thrown away, so even the same wish needs the job again.
    void forget() { started_.reset(); }
    [[nodiscard]] bool busy() const { return ticket_.isBusy(); }
    // Why the job failed, for as long as the wish is the same.
    [[nodiscard]] const std::optional<base::Message>& problem() const { return problem_; }

private:
    static constexpr double usualPatience = 0.5;

    jobs::Pool& pool_;
    jobs::Kind kind_;
    double settleSeconds_;
    double patienceSeconds_;
    std::optional<Wish> seen_;
    std::optional<Wish> started_;
    jobs::Ticket ticket_;
    std::optional<base::Message> problem_;
    double changedAt_ = 0;
    double finishedAt_ = 0;
    double lastSeconds_ = 0;
};

} // namespace studio
