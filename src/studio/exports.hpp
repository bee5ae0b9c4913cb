#pragma once

#include "exports/exporter.hpp"
#include "jobs/pool.hpp"
#include "ui/model.hpp"

#include <deque>

namespace studio {

// Exports and screenshots, by the same path as `fbmlab render`.
class Exports {
public:
    Exports(jobs::Pool& pool, ui::Model& model, ui::Results& results) : pool_(pool), model_(model), results_(results) {}

    void start(const exports::ExportJob& job);
    void cancel();
    // The job's file names the folder and the stem. A time is added, and a number if that name is taken.
    void screenshot(exports::ExportJob job);
    void cancelScreenshots();
    // For the one that is being taken; 0 if none is.
    [[nodiscard]] double screenshotSeconds() const { return shooting_.busySeconds(); }

private:
    void nextScreenshot();
    jobs::Ticket run(jobs::Kind kind, const exports::ExportJob& job, const std::function<void(double)>& progress,
                     const std::function<void()>& then);

    jobs::Pool& pool_;
    ui::Model& model_;
    ui::Results& results_;
    jobs::Ticket exporting_;
    jobs::Ticket shooting_;
    std::deque<exports::ExportJob> screenshots_;
};

} // namespace studio
