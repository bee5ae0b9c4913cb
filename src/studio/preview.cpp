#include "studio/preview.hpp"

#include <cmath>
#include <utility>

namespace studio {
namespace {

constexpr double dragBudget = 0.013;   // for a frame while something is being moved
constexpr double playBudget = 0.05;    // for a frame of an animation, where sharpness counts for more
constexpr double overrunSeconds = 0.2; // at which such a frame gives way to a coarser one
constexpr double slideshowCost = 1.5;  // past this, an animation would be all blur, so it shows whole frames instead
constexpr double restSeconds = 0.08;   // before a coarse picture is refined
constexpr double behindSeconds = 0.25; // of refining, before the user is told
constexpr double coarsestStride = 128;

// In coarse steps, so that noise in the timing does not make the picture shimmer.
double strideFor(double fullSeconds, double budget) {
    const double exact = std::sqrt(fullSeconds / budget);
    return exact <= 1.1 ? 1 : exact <= 1.6 ? 1.5 : std::min(std::ceil(exact - 0.1), coarsestStride);
}

bool differsOnlyInWording(render::Request before, const render::Request& now) {
    const auto initial = &glsl::Parameter::initial;
    if (!before.shader || before.shader->fingerprints.exact != now.shader->fingerprints.exact ||
        !std::ranges::equal(before.shader->parameters, now.shader->parameters, {}, initial, initial))
        return false;
    before.shader = now.shader;
    before.baking = now.baking;
    return before == now;
}

} // namespace

struct Preview::Drawn {
    render::ValuePicture result;
    double seconds = 0;
    double bufferSeconds = 0;
    std::optional<Programs::Remarks> remarks;
};

Preview::Preview(jobs::Pool& pool, Programs::CompileListener onCompiled)
    : pool_(pool), programs_(pool, std::move(onCompiled)) {}

ui::PictureStatus Preview::status() const {
    const ui::PictureStatus compiling = programs_.status();
    const bool isBehind = refining_ && drawing_.busySeconds() > behindSeconds;
    return compiling.kind == ui::PictureStatus::Kind::Fine && isBehind
               ? ui::PictureStatus{ui::PictureStatus::Kind::Refining}
               : compiling;
}

std::optional<double> Preview::update(const render::Request& wanted, const render::Request& fallback, bool playing) {
    const double now = jobs::clockNow();
    playing_ = playing;
    if (!isSame(last_, wanted, playing))
        changedAt_ = now;
    if (last_.shader != wanted.shader)
        losses_ = 0;
    last_ = wanted;
    wake_ = programs_.update(wanted, fallback, playing);

    render::Request request = wanted;
    std::shared_ptr<Programs::Ready> program = programs_.find(request);
    if (!program)
        program = programs_.find(request = standInFor(fallback));

    if (drawing_.isBusy()) {
        render::Request current = request;
        current.baking = inFlight_.baking;
        const bool stale = !program || !isSame(current, inFlight_, playing);
        if (inFlightGeneration_ != programs_.generation())
            drawing_ = {}; // its worker has a successor, which need not wait for it
        else if (stale && !isNewFrame(inFlight_) && (refining_ || drawing_.busySeconds() > overrunSeconds))
            drawing_.cancel();
        else if (stale || (refining_ && drawing_.busySeconds() <= behindSeconds))
            wakeAt(now + behindSeconds + 0.01);
    }
    if (program && !drawing_.isBusy())
        draw(request, program);
    return wake_;
}

// It must reach the screen, or the buffers would be left ahead of the picture.
bool Preview::isNewFrame(const render::Request& request) const {
    return request.run != 0 && request.run == last_.run &&
           (request.run != shown_.request.run || request.view.moment.time != shown_.request.view.moment.time);
}

std::optional<double> Preview::nextStride(const render::Request& request, double fullSeconds) {
    render::Request before = shown_.request;
    before.baking = request.baking;
    const bool resting = jobs::clockNow() >= changedAt_ + restSeconds;
    const bool onlyTimeMoved = playing_ && isSame(before, request, playing_);
    refining_ = before == request || (onlyTimeMoved && fullSeconds > slideshowCost);
    // Buffers are never coarse, so a picture that costs less than they do gains little by it. Land is a draft at any
    // stride above 1, and a better one at 1.5.
    const bool hasLand = needsLand(request);
    if (!refining_)
        return std::max(
            strideFor(fullSeconds, std::max(onlyTimeMoved && resting ? playBudget : dragBudget, bufferSeconds_)),
            hasLand ? 2.0 : 1.0);
    if (before == request && (shown_.stride == 1 || (playing_ && request.run != 0)))
        return std::nullopt;
    if (!resting) {
        wakeAt(changedAt_ + restSeconds);
        return std::nullopt;
    }
    const double finer = fullSeconds < 0.5 ? 1 : std::max(std::floor(shown_.stride / 2.5), 1.0);
    return hasLand && shown_.stride > 1.5 ? std::max(finer, 1.5) : finer;
}

void Preview::draw(const render::Request& request, const std::shared_ptr<Programs::Ready>& program) {
    const bool isNewText = program->remarks.shader != request.shader;
    // A picture that the edit cannot have changed is not made coarse for it.
    const bool looksTheSame = isNewText && !playing_ && differsOnlyInWording(shown_.request, request);
    const double fullSeconds = program->secondsPerPixel * pixelsOf(request);
    const auto stride = looksTheSame ? shown_.stride : nextStride(request, fullSeconds);
    refining_ = refining_ || looksTheSame;
    if (!stride) {
        programs_.noteDrawn(*program); // values that failed may have been taken back
        return;
    }
    inFlight_ = request;
    inFlightGeneration_ = programs_.generation();
    const Frame frame{request, nullptr, *stride, shown_.serial + 1};
    const auto drawn = std::make_shared<Drawn>();
    const bool isQuick = !refining_ && *stride < coarsestStride && !isNewFrame(request);
    const auto work = [frame, drawn, isQuick, isNewText](render::Renderer& renderer, const render::TileBudget& budget) {
        if (isNewText)
            drawn->remarks = Programs::Remarks::on(renderer, frame.request);
        if (!frame.request.shader->buffers.empty()) {
            const double began = budget.secondsDrawn;
            renderer.advance(frame.request, budget);
            drawn->bufferSeconds = budget.secondsDrawn - began;
        }
        render::TileBudget watched = budget;
        watched.cancelled = [&] { return budget.cancelled() || (isQuick && drawn->seconds > overrunSeconds); };
        watched.afterTile = [&](double seconds) {
            drawn->seconds += seconds;
            budget.afterTile(seconds);
        };
        drawn->result = frame.request.inspects()
                            ? renderer.values(frame.request, frame.stride, watched)
                            : render::ValuePicture{renderer.preview(frame.request, frame.stride, watched)};
    };
    drawing_ = pool_.submit(
        jobs::Kind::Picture, work,
        [=, this](const jobs::Outcome& outcome) { finish(frame, *program, *drawn, outcome); }, &programs_.worker());
}

void Preview::finish(Frame frame, Programs::Ready& program, Drawn& drawn, const jobs::Outcome& outcome) {
    const double measured = drawn.seconds * frame.stride * frame.stride / pixelsOf(frame.request);
    // A quick frame is cancelled only when it overruns.
    if (outcome.wasCancelled && !refining_ && drawn.seconds > dragBudget)
        program.secondsPerPixel = 4 * std::max(program.secondsPerPixel, measured);
    // This program has drawn before, so even a crash may not be its fault.
    if (outcome.problem && (!outcome.loss || ++losses_ > std::max(jobs::retriesAfter(*outcome.loss), 1)))
        programs_.noteFailure(frame.request, outcome);
    if (!outcome.succeeded())
        return;
    if (drawn.remarks)
        program.remarks = std::move(*drawn.remarks);
    // One frame that the system interrupted must not make the next one coarse.
    program.secondsPerPixel = measured < program.secondsPerPixel / 2 || drawn.seconds > 0.15
                                  ? measured
                                  : std::lerp(program.secondsPerPixel, measured, 0.3);
    frameSeconds_ = program.secondsPerPixel * pixelsOf(frame.request);
    const int frames = frame.request.run != 0 && frame.request.run == shown_.request.run
                           ? frame.request.view.moment.nearestFrame() - shown_.request.view.moment.nearestFrame()
                           : 1;
    if (drawn.bufferSeconds > 0 || frame.request.shader->buffers.empty())
        bufferSeconds_ = drawn.bufferSeconds / std::max(frames, 1);
    losses_ = frame.stride == 1 ? 0 : losses_;
    frame.picture = std::make_shared<const image::Picture>(std::move(drawn.result.picture));
    if (frame.request.inspects())
        frame.legend = drawn.result.legend;
    shown_ = std::move(frame);
    programs_.noteDrawn(program);
}

} // namespace studio
