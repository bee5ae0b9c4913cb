#include "studio/exports.hpp"

#include <ctime>

namespace studio {
namespace {

base::Path unusedName(const base::Path& stem) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> stamp{};
    std::strftime(stamp.data(), stamp.size(), "%Y%m%d-%H%M%S", std::localtime(&now));
    // A % in the sketch's name must not be taken for a frame number.
    const base::Path start =
        stem.parent_path() / (base::replaceAll(stem.filename().string(), "%", "_") + "-" + stamp.data());
    base::Path file = start.string() + ".png";
    for (int number = 2; base::fileExists(file); ++number)
        file = base::format("{}-{}.png", start.string(), number);
    return file;
}

} // namespace

jobs::Ticket Exports::run(jobs::Kind kind, const exports::ExportJob& job, const std::function<void(double)>& progress,
                          const std::function<void()>& then) {
    const auto warnings = std::make_shared<std::vector<base::Message>>();
    const auto saved = std::make_shared<base::Message>();
    const auto work = [=](render::Renderer& renderer, const render::TileBudget& budget) {
        // A screenshot is what was on screen, with noise for a missing image. An export must be right.
        if (kind == jobs::Kind::Export)
            if (const glsl::Diagnostics problems = renderer.loadImages(job.request); !problems.empty())
                throw base::Failure(problems.front().message);
        if (!job.file.parent_path().string().contains('{'))
            base::createFolder(job.file.parent_path());
        *warnings = exports::runExport(renderer, job, budget, progress);
        const std::vector<exports::Part> parts = partsOf(job.file, job.request.view, job.settings, job.engine);
        *saved = parts.size() == 1 ? base::message("Saved {}", parts[0].file.string())
                                   : base::message("Saved {} and {} more", parts[0].file.string(), parts.size() - 1);
    };
    return pool_.submit(
        kind, work, [this, warnings, then, saved, file = job.file.string()](const jobs::Outcome& outcome) {
            if (outcome.problem)
                model_.say(
                    base::message("{} was not written: {}", base::Path(file).filename().string(), *outcome.problem),
                    true);
            else
                model_.say(outcome.wasCancelled ? base::message("The export was cancelled, and nothing was written")
                                                : *saved);
            for (const base::Message& warning : *warnings)
                model_.say(warning, true);
            then();
        });
}

void Exports::start(const exports::ExportJob& job) {
    if (results_.exportProgress)
        return;
    const auto progress = [this, told = 0.0](double fraction) mutable {
        if (jobs::clockNow() < told + 0.1)
            return;
        told = jobs::clockNow();
        pool_.mailbox.post([this, fraction] {
            if (results_.exportProgress)
                results_.exportProgress = fraction;
        });
    };
    exporting_ = run(jobs::Kind::Export, job, progress, [this] { results_.exportProgress.reset(); });
    results_.exportProgress = 0;
}

void Exports::cancel() {
    exporting_.cancel();
    results_.exportProgress.reset();
}

void Exports::screenshot(exports::ExportJob job) {
    screenshots_.push_back(std::move(job));
    nextScreenshot();
}

void Exports::cancelScreenshots() {
    screenshots_.clear();
    shooting_ = {};
    results_.screenshotIsSlow = false;
}

void Exports::nextScreenshot() {
    if (shooting_.isBusy() || screenshots_.empty())
        return;
    exports::ExportJob job = std::move(screenshots_.front());
    screenshots_.pop_front();
    job.file = unusedName(job.file);
    shooting_ = run(jobs::Kind::Screenshot, job, {}, [this] { nextScreenshot(); });
}

} // namespace studio
