#include "studio/programs.hpp"

#include <cmath>
#include <utility>

namespace studio {
namespace {

using glsl::Baking;
using Status = ui::PictureStatus::Kind;

constexpr double bakeSeconds = 0.35;    // of rest, before integers are baked in
constexpr double patienceSeconds = 0.3; // with one compile, before a newer one takes another worker
constexpr double standInSeconds = 1;
constexpr double staleSeconds = 2; // for which an older text may go on compiling, to show something meanwhile
constexpr double slowSeconds = 5;  // a compile that takes this long is not done twice for a little speed
constexpr std::size_t failuresKept = 4;

} // namespace

bool isSame(render::Request one, const render::Request& other, bool playing) {
    if (playing) {
        one.view.moment.time = other.view.moment.time;
        one.history = other.history;
    }
    return one == other;
}

double pixelsOf(const render::Request& request) {
    return static_cast<double>(request.view.framing.size.x) * request.view.framing.size.y;
}

Programs::Key Programs::keyOf(render::Request request, Baking baking) {
    request.baking = baking;
    const glsl::Variant variant = request.variant(glsl::Output::Color);
    const auto [exact, live, lines] = request.shader->fingerprints;
    return {(variant.hasLiveNumbers ? live : exact) ^ (request.inspects() ? lines : 0), variant, request.view.in3d,
            request.images};
}

Programs::Remarks Programs::Remarks::on(render::Renderer& renderer, const render::Request& request) {
    return {request.shader, renderer.compile(request),
            request.images.empty() ? glsl::Diagnostics() : renderer.loadImages(request)};
}

std::shared_ptr<Programs::Ready> Programs::readyFor(const Key& key) const {
    const auto found = std::ranges::find(ready_, key, &Ready::key);
    return found == ready_.end() ? nullptr : *found;
}

std::shared_ptr<Programs::Ready> Programs::find(render::Request& request) const {
    if (!request.shader || failureOf(request) != nullptr)
        return nullptr;
    for (const Baking baking : {fullestBaking(request), Baking::Live}) {
        if (auto ready = readyFor(keyOf(request, baking))) {
            request.baking = baking;
            return ready;
        }
    }
    return nullptr;
}

glsl::Diagnostics Programs::imageProblems(const render::Request& request) const {
    const auto ready = request.shader && !request.images.empty() ? readyFor(keyOf(request, Baking::Live)) : nullptr;
    return ready ? ready->remarks.imageProblems : glsl::Diagnostics();
}

const Programs::Failure* Programs::failureOf(const render::Request& request) const {
    const auto covers = [&](const Failure& failure) {
        if (failure.request.shader != request.shader)
            return false;
        if (failure.scope == Failure::Scope::Picture)
            return isSame(failure.request, request, playing_);
        return failure.scope == Failure::Scope::Shader ||
               keyOf(failure.request, Baking::Live) == keyOf(request, Baking::Live);
    };
    const auto found = std::ranges::find_if(failures_, covers);
    return found == failures_.end() ? nullptr : &*found;
}

bool Programs::isLiveCode(const render::Request& request) const {
    return request.shader && liveRequest_.shader &&
           request.shader->fingerprints.live == liveRequest_.shader->fingerprints.live;
}

render::Request Programs::standInFor(render::Request request) const {
    // Sooner, a preset would flash by half applied.
    const ui::PictureStatus waiting = status();
    if (ready_.empty() || !isLiveCode(request) || readyFor(keyOf(request, Baking::Live)) ||
        (waiting.seconds < standInSeconds && failureOf(request) == nullptr))
        return request;
    for (const glsl::Parameter& parameter : request.shader->parameters)
        if (ready_.front()->key.variant.constants.contains(parameter.glslName) ||
            parameter.type.scalar == glsl::Scalar::Sampler)
            request.values[parameter.name] = parameter.valueIn(liveRequest_.values);
    request.images = liveRequest_.images;
    request.inspection = liveRequest_.inspection;
    request.view.in3d = liveRequest_.view.in3d;
    return request;
}

ui::PictureStatus Programs::status() const {
    if (const Failure* failure = failureOf(wanted_))
        return {failure->status};
    const auto build = std::ranges::find(builds_, target_, &Build::general);
    if (build == builds_.end() || build->baked)
        return {};
    const bool loads = build->progress->stage == Progress::Stage::LoadingImages;
    return {loads ? Status::LoadingImages : Status::Compiling, jobs::clockNow() - build->startedAt};
}

std::optional<double> Programs::update(const render::Request& wanted, const render::Request& fallback, bool playing) {
    wake_.reset();
    wanted_ = wanted;
    playing_ = playing;
    if (!live_.keepsWorker())
        ready_.clear();
    followHeadStart();
    const Failure* failure = failureOf(wanted);
    if (failure != nullptr)
        onCompiled_(wanted.shader, failure->diagnostics);

    // While the new text fails, the last good one must still follow the controls, which can need a compile too.
    const render::Request& target = failure != nullptr ? fallback : wanted;
    target_ = target.shader && failureOf(target) == nullptr ? keyOf(target, Baking::Live) : Key();
    // An older text may show meanwhile, but must not follow a newer one that needed no compile.
    const bool isShown = readyFor(target_) && failure == nullptr;
    builds_.remove_if([&](const Build& build) {
        return build.general != target_ && (build.baked || isShown || hasCome(build.startedAt + staleSeconds));
    });
    // The general program comes first and is kept, so that no slider ever waits for a compile.
    if (readyFor(target_))
        bake(target);
    else if (target_.code != 0)
        compile(target);
    return wake_;
}

void Programs::followHeadStart() {
    const Key upcoming = upcoming_.shader ? keyOf(upcoming_, Baking::Live) : Key();
    if (const auto build = early_.begin(); build != early_.end()) {
        const Key needed = wanted_.shader && failureOf(wanted_) == nullptr ? keyOf(wanted_, Baking::Live) : Key();
        const bool isAwaited = needed.code != 0 && !readyFor(needed);
        if (isAwaited && build->general == needed) {
            build->isEarly = false;
            build->startedAt = jobs::clockNow();
            builds_.splice(builds_.end(), early_);
            if (const auto outcome = build->heldOutcome)
                finish(build, *outcome);
        } else if (build->general != upcoming &&
                   (isAwaited || build->heldOutcome || hasCome(build->startedAt + standInSeconds))) {
            early_.clear();
        }
    }
    // One at a time: a compile that is given up still takes its core.
    if (upcoming.code == 0 || !early_.empty() || readyFor(upcoming) ||
        std::ranges::any_of(builds_, [](const Build& build) { return !build.baked; }))
        return;
    builds_.clear();
    start(early_, upcoming_, std::nullopt);
}

void Programs::compile(const render::Request& request) {
    if (std::ranges::find(builds_, target_, &Build::general) != builds_.end())
        return;
    // While a number that cannot be live is dragged in the code, compiles would otherwise pile up and slow each other.
    if (!builds_.empty() && !hasCome(builds_.back().startedAt + patienceSeconds))
        return;
    // The oldest is the nearest to a picture.
    if (std::ssize(builds_) >= ruleFor(jobs::Kind::Compile).atOnce)
        builds_.pop_back();
    start(builds_, request, std::nullopt);
}

void Programs::bake(const render::Request& request) {
    const Key baked = keyOf(request, fullestBaking(request));
    if (std::exchange(steady_, baked) != baked)
        steadySince_ = jobs::clockNow();
    builds_.remove_if([&](const Build& build) { return build.baked != baked; });
    // Even with nothing to bake, a successor that has decoded the images makes the next edit quick.
    // But it would have to erode the land again.
    const bool isWorthIt =
        !needsLand(request) && (!readyFor(baked) || (!request.images.empty() && request.images != successorsImages_));
    if (!awaitsSuccessor() && isWorthIt && baked != unbakeable_ &&
        slowToCompile_ != request.shader->fingerprints.live && hasCome(steadySince_ + bakeSeconds))
        start(builds_, request, baked);
}

void Programs::start(std::list<Build>& list, const render::Request& request, std::optional<Key> baked) {
    const auto build = list.insert(list.end(), {request, keyOf(request, Baking::Live), std::move(baked)});
    build->isEarly = &list == &early_;
    compilesStarted_ += build->baked ? 0 : 1;
    build->ticket = pool_.submit(
        build->baked ? jobs::Kind::Bake : jobs::Kind::Compile,
        [request, bakes = build->baked.has_value(), progress = build->progress](render::Renderer& renderer,
                                                                                const render::TileBudget& budget) {
            prepare(renderer, request, bakes, *progress, budget);
        },
        [this, build](const jobs::Outcome& outcome) { finish(build, outcome); });
}

void Programs::prepare(render::Renderer& renderer, render::Request request, bool bakes, Progress& progress,
                       const render::TileBudget& budget) {
    progress.ready.clear();
    // One frame shows that it draws. The way to a later one is the preview's, which can show it and be stopped.
    if (std::exchange(request.run, 0) != 0)
        request.view.moment.goToFrame(request.history.start ? request.history.start->frame : 0);
    const std::array bakings{Baking::Live, fullestBaking(request)};
    for (const Baking baking : std::span(bakings).first(bakes ? 2 : 1)) {
        budget.check();
        request.baking = baking;
        progress.stage = Progress::Stage::Compiling;
        Ready ready{keyOf(request, baking), {request.shader, renderer.compile(request)}};
        if (hasErrors(ready.remarks.warnings))
            throw render::SketchFailure(ready.remarks.warnings);
        if (!request.images.empty()) {
            progress.stage = Progress::Stage::LoadingImages;
            const double began = jobs::clockNow();
            ready.remarks.imageProblems = renderer.loadImages(request);
            progress.loadingSeconds += jobs::clockNow() - began;
        }
        // Some drivers compile at the first draw. The second gives a first idea of the cost.
        progress.stage = Progress::Stage::Drawing;
        const double side = std::sqrt(pixelsOf(request));
        renderer.preview(request, std::max(side / 4, 1.0), budget);
        const double before = budget.secondsDrawn;
        const image::Picture probe = renderer.preview(request, std::max(side / 48, 1.0), budget);
        ready.secondsPerPixel = (budget.secondsDrawn - before) / (probe.width() * probe.height());
        progress.ready.push_back(std::move(ready));
    }
}

void Programs::finish(std::list<Build>::iterator build, const jobs::Outcome& outcome) {
    if (build->isEarly) {
        build->heldOutcome = outcome;
        return;
    }
    if (outcome.succeeded()) {
        if (jobs::clockNow() > build->startedAt + build->progress->loadingSeconds + slowSeconds && !build->baked)
            slowToCompile_ = build->request.shader->fingerprints.live;
        takeOver(*build);
        builds_.erase(builds_.begin(), build); // an older text must not follow it
    } else if (build->baked) {
        unbakeable_ = *build->baked;
    } else if (outcome.problem) {
        noteFailure(build->request, outcome);
        // Only a loop that runs away depends on the sliders and the view.
        if (outcome.loss || build->progress->stage != Progress::Stage::Drawing)
            failures_.front().scope = Failure::Scope::Program;
    }
    builds_.erase(build);
}

void Programs::takeOver(Build& build) {
    std::vector<std::shared_ptr<Ready>> successors;
    for (Ready& ready : build.progress->ready) {
        // A whole frame says more than the probe, whose time is mostly overhead.
        for (const auto& known : ready_)
            if (isLiveCode(build.request) && known->key.in3d == ready.key.in3d)
                ready.secondsPerPixel = std::min(ready.secondsPerPixel, known->secondsPerPixel);
        successors.push_back(std::make_shared<Ready>(std::move(ready)));
    }
    successorsImages_ = ready_.empty() ? render::Images() : ready_.front()->key.images;
    ready_ = std::move(successors);
    live_ = std::move(build.ticket);
    liveRequest_ = build.request;
    ++generation_;
    onCompiled_(build.request.shader, ready_.back()->remarks.warnings);
}

void Programs::stop() {
    const auto build = std::ranges::find(builds_, target_, &Build::general);
    if (build == builds_.end() || build->baked)
        return;
    const auto seconds = static_cast<int>(jobs::clockNow() - build->startedAt);
    // New text is slow in every form. In text that has drawn, it is what was switched on.
    const auto scope = isLiveCode(build->request) ? Failure::Scope::Program : Failure::Scope::Shader;
    const bool isWanted = wanted_.shader && keyOf(wanted_, Baking::Live) == target_;
    remember({isWanted ? wanted_ : build->request,
              scope,
              {{.message = base::message("stopped after {} s, before it was ready to draw", seconds)}},
              Status::Stopped});
    builds_.clear();
}

void Programs::noteDrawn(const Ready& program) const {
    if (program.remarks.shader != wanted_.shader || failureOf(wanted_) == nullptr)
        onCompiled_(program.remarks.shader, program.remarks.warnings);
}

void Programs::noteFailure(render::Request request, const jobs::Outcome& outcome) {
    request.baking = render::Request().baking;
    const glsl::Diagnostics other{{.message = outcome.problem.value_or(base::Message())}};
    remember({request, Failure::Scope::Picture, outcome.diagnostics.empty() ? other : outcome.diagnostics,
              outcome.loss ? Status::Crashed : Status::Fine});
}

void Programs::remember(Failure failure) {
    onCompiled_(failure.request.shader, failure.diagnostics);
    failures_.push_front(std::move(failure));
    if (failures_.size() > failuresKept)
        failures_.pop_back();
}

bool Programs::hasCome(double time) {
    if (jobs::clockNow() >= time)
        return true;
    wake_ = std::min(wake_.value_or(time), time);
    return false;
}

} // namespace studio
