#include "studio/playback.hpp"

#include <utility>

namespace studio {
namespace {

constexpr double runningSeconds = 0.1; // between pictures, on the way to a later time

// Saving, for one, compiles the same text again.
bool areSameInputs(render::Request one, const render::Request& other) {
    const bool isSameText = std::ranges::equal(one.shader->files, other.shader->files, {}, &glsl::SourceFile::text,
                                               &glsl::SourceFile::text);
    one.shader = other.shader;
    return isSameText && one == other;
}

} // namespace

void Playback::advanceTime(bool isAnimating) {
    // Time stops rather than leaps over a pause, or a stall.
    const double elapsed =
        std::min(model_.now - std::exchange(lastTick_, model_.now), std::max(0.25, 2 * preview_.frameSeconds()));
    if (!std::exchange(wasAnimating_, isAnimating) || !isAnimating)
        return;
    base::Moment& moment = model_.document().view.moment;
    if (isActive_)
        owedSeconds_ = std::min(owedSeconds_ + elapsed, 2 / moment.fps);
    else
        moment.time += elapsed;
}

void Playback::update(const render::Request& good) {
    sketch::Document& document = model_.document();
    const bool hasSwitched = model_.hasSwitchedFrom(document_);
    // Land that moved would be eroded afresh in every frame, and never get past its draft.
    if ((!std::exchange(wasEroding_, model_.erodes()) || hasSwitched) && wasEroding_ &&
        document.lastGood()->isAnimated())
        model_.choices.playing = false;
    const bool wasActive = std::exchange(isActive_, good.shader && good.shader->remembers());
    if (hasSwitched) {
        inputs_.reset();
        waiting_.clear();
    } else {
        noteShown();
    }
    // Its first frame is often blank, so it does not inherit another sketch's pause. At the first run there is none.
    isNew_ = hasSwitched ? run_ > 1 : isNew_;
    if (good.shader && std::exchange(isNew_, false) && isActive_ && target() == 0 && !document.framed)
        model_.choices.playing = true;
    const bool hasNewWorker = std::exchange(generation_, preview_.programs().generation()) != generation_;
    if (hasSwitched || hasNewWorker || wasActive != isActive_)
        beginRun(good.shader && !isActive_ ? render::History() : document.history);
    results_.running.reset();
    if (!isActive_)
        return;
    followChanges(good);
    keepState();

    base::Moment& moment = document.view.moment;
    if (model_.choices.playing && reached_ && target() > *reached_ + 1)
        moment.goToFrame(*reached_);
    if (wasAnimating_ && reached_ == target() && !keeping_.isBusy() && waiting_.empty()) {
        if (const double early = 1 / moment.fps - owedSeconds_; early > 0) {
            model_.wakeAt(model_.now + early);
        } else {
            owedSeconds_ = -early;
            moment.goToFrame(*reached_ + 1);
        }
    }
    if (const int frame = reached_.value_or(firstFrame()); target() > frame + 1 && !hasErrors(document.diagnostics()))
        results_.running = {frame, target()};
}

void Playback::beginRun(render::History from) {
    sketch::Document& document = model_.document();
    if (from.start && from.start->frame > target())
        from = {};
    if (!from.start)
        inputs_.reset();
    start_ = document.history = std::move(from);
    ++run_;
    reached_.reset();
    keeping_ = {};
    if (isActive_ && model_.choices.playing)
        document.view.moment.goToFrame(firstFrame());
}

void Playback::noteShown() {
    const render::Request& shown = preview_.shown().request;
    if (std::exchange(serial_, preview_.shown().serial) == serial_)
        return;
    // A key or a click waits for a frame that sees it, however slowly frames come.
    sketch::Document& document = model_.document();
    base::Moment& moment = document.view.moment;
    for (std::size_t code = 0; code < moment.keys.states.size(); ++code)
        moment.keys.states.at(code) &= ~(shown.view.moment.keys.states.at(code) & base::Keys::pressed);
    if (shown.run != run_)
        return;
    moment.mouse.justClicked = moment.mouse.justClicked && !shown.view.moment.mouse.justClicked;
    reached_ = shown.view.moment.nearestFrame();
    const render::Request inputs = bufferInputsOf(shown);
    if (reached_ == 0 && !document.history.isSteered)
        inputs_ = inputs;
    else if (inputs_ && !areSameInputs(*inputs_, inputs))
        inputs_.reset();
    document.history.isSteered = reached_ > 0 && !inputs_;
}

void Playback::followChanges(const render::Request& good) {
    const render::History& history = model_.document().history;
    const bool isPlaying = model_.choices.playing;
    const int frame = reached_.value_or(firstFrame());
    try {
        render::requireFewEnoughFrames(target() - (target() < frame ? 0 : frame));
    } catch (const base::Failure& failure) {
        model_.say(failure.reason, true);
        model_.document().view.moment.goToFrame(frame);
    }
    const bool isResized = std::exchange(size_, good.view.framing.size) != size_ && reached_;
    // The panes settle in a window's first moments, which must leave no mark on the buffers.
    const bool isShort = frame <= (isPlaying ? 30 : 300);
    const bool isOnItsWay = target() > frame + 1 && !isPlaying;
    if (inputs_ && ((isResized && isShort) || (isOnItsWay && !areSameInputs(*inputs_, bufferInputsOf(good)))))
        beginRun({});
    // From the kept state, a pane that shrinks and grows again loses nothing.
    else if (target() < frame || (isResized && isKept() && !isPlaying))
        beginRun(history);
}

bool Playback::isKept() const {
    const auto& start = model_.document().history.start;
    return reached_ == 0 || (start && reached_ == start->frame);
}

void Playback::keepState() {
    if (!reached_ || keeping_.isBusy())
        return;
    if (isKept()) {
        render::Request shown = preview_.shown().request;
        shown.run = 0;
        shown.history = model_.document().history;
        for (const auto& use : std::exchange(waiting_, {}))
            use(shown);
        return;
    }
    const bool hasStopped = !model_.choices.playing && reached_ == target();
    const bool isWanted =
        hasStopped || !waiting_.empty() || preview_.programs().awaitsSuccessor() || model_.now >= keepAt_;
    if (!isWanted || preview_.isDrawing() || !preview_.programs().worker().keepsWorker())
        return;
    const auto state = std::make_shared<render::BufferState>();
    keeping_ = pool_.submit(
        jobs::Kind::Picture,
        [state, request = preview_.shown().request](render::Renderer& renderer, const render::TileBudget& budget) {
            *state = renderer.bufferState(request, budget);
        },
        [this, state, document = document_, began = model_.now](const jobs::Outcome& outcome) {
            keepAt_ = jobs::clockNow() + std::max(1.0, 30 * (jobs::clockNow() - began));
            const auto owner = document.lock();
            if (outcome.succeeded() && owner) {
                owner->history.start = state;
            } else if (outcome.problem && !outcome.loss) {
                model_.say(*outcome.problem, true);
                model_.document().view.moment.time = 0;
            }
        },
        &preview_.programs().worker());
}

render::Request Playback::live(render::Request request) const {
    if (!request.shader || !request.shader->remembers())
        return request;
    request.run = run_;
    request.history = start_;
    base::Moment& moment = request.view.moment;
    const int stride =
        static_cast<int>(std::clamp(runningSeconds / std::max(preview_.bufferSeconds(), 1e-4), 1.0, 200.0));
    const bool isHeld = keeping_.isBusy() || !waiting_.empty();
    const int frame = !reached_ ? firstFrame() : isHeld ? *reached_ : std::min(target(), *reached_ + stride);
    // While it plays, the mouse and the keys wait for the next frame, and do not draw this one again.
    if (frame == reached_ && model_.choices.playing)
        moment = preview_.shown().request.view.moment;
    moment.goToFrame(frame);
    return request;
}

render::Request Playback::kept(render::Request request) const {
    if (!request.shader || !request.shader->remembers())
        return request;
    request.history = model_.document().history;
    if (!model_.choices.playing && !(hasArrived() && isKept()))
        return {};
    request.view.moment.goToFrame(request.history.start ? request.history.start->frame : 0);
    return request;
}

} // namespace studio
