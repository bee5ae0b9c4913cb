#include "studio/inspector.hpp"

#include "base/failure.hpp"
#include "glsl/probes.hpp"
#include "text/line_mapping.hpp"

#include <mutex>

namespace studio {
namespace {

using ui::InsideResults;

constexpr int turnsListed = 16;
// An inspection is quick but for its compile, which the next one would need too.
constexpr double tracePatience = 5;

text::TextBuffer textOf(const glsl::Shader& shader) {
    return text::TextBuffer(std::string(shader.files[0].text));
}

std::string describe(glm::ivec2 pixel) {
    return base::format("{} {}", pixel.x, pixel.y);
}

} // namespace

// Found by the first job that needs them, since that takes a while in a long shader.
struct Inspector::Assignments {
    std::shared_ptr<const glsl::Shader> shader;
    std::once_flag found;
    std::vector<glsl::Watch> watches;
    std::shared_ptr<const text::TextBuffer> text;
};

Inspector::Inspector(jobs::Pool& pool, ui::Model& model, InsideResults& results)
    : pool_(pool), model_(model), results_(results), turns_(pool, jobs::Kind::Inspect, 0, tracePatience),
      pin_(pool, jobs::Kind::Inspect, 0, tracePatience), pointer_(pool, jobs::Kind::Inspect, 0, tracePatience) {}

void Inspector::followText() {
    ui::Inside& chosen = model_.choices.inside;
    const sketch::Document& document = model_.document();

    const bool hasSwitched = model_.hasSwitchedFrom(document_);
    if (hasSwitched && choices_ > 0) // the first sketch keeps what --show chose
        chosen = {};
    if (const auto wanted = model_.commands.take<ui::command::Inspect>()) {
        model_.inspect(wanted->watch);
        chosen.turn = wanted->turn;
    }
    if (document.view.in3d)
        chosen.watch.reset();
    if (chosen.watch != watch_ || hasSwitched) {
        ++choices_;
        placed_.clear();
        results_.turns.clear();
        results_.pointed.reset();
        pin_.forget();
    } else if (chosen.watch && chosen.watch->file.empty() && !chosen.watch->isByName() &&
               text_.text() != document.buffer.text()) {
        chosen.watch->line = text::LineMapping(text_, document.buffer).nearest(chosen.watch->line - 1) + 1;
    }
    watch_ = chosen.watch;
    if (watch_ && text_.text() != document.buffer.text())
        text_ = text::TextBuffer(document.buffer.text());
}

const Inspector::Placed& Inspector::placedIn(const std::shared_ptr<const glsl::Shader>& shader) {
    const auto found = std::ranges::find(placed_, shader, [](const Placed& placed) { return placed.shader.lock(); });
    if (found != placed_.end())
        return *found;
    std::erase_if(placed_, [](const Placed& placed) { return placed.shader.expired(); });
    glsl::Watch watch = *watch_;
    if (watch.file.empty() && !watch.isByName()) {
        const text::TextBuffer compiled = textOf(*shader);
        watch.line = text::LineMapping(text_, compiled).nearest(watch.line - 1) + 1;
    }
    try {
        glsl::typeOfWatch(*shader, watch);
        return placed_.emplace_back(shader, watch);
    } catch (const base::UsageError& error) {
        return placed_.emplace_back(shader, std::nullopt, error.reason);
    }
}

render::Request Inspector::applyTo(render::Request request) {
    const ui::Inside& chosen = model_.choices.inside;
    if (!request.shader || !watch_)
        return request;
    if (const std::optional<glsl::Watch>& watch = placedIn(request.shader).watch)
        request.inspection = {{*watch}, chosen.turn, chosen.component};
    return request;
}

std::function<void(std::function<void(InsideResults&)>)> Inspector::publisher() {
    return [this, choices = choices_](std::function<void(InsideResults&)> change) {
        pool_.mailbox.post([this, choices, change = std::move(change)] {
            if (choices == choices_)
                change(results_);
        });
    };
}

void Inspector::update(const render::Request& plain) {
    render::Request general = plain;
    general.baking = glsl::Baking::Switches; // so that no slider needs a compile
    // Not as soon as a variable is chosen: starting a worker would slow its compile.
    const bool needsWorker = model_.onScreen.turnCount > 0 || model_.pinnedPixel();
    if (!needsWorker)
        reserved_ = {};
    else if (!reserved_.isBusy() && !reserved_.keepsWorker() && plain.shader)
        reserved_ = pool_.submit(
            jobs::Kind::Reserve, [](render::Renderer&, const render::TileBudget&) {}, [](const jobs::Outcome&) {});
    if (reserved_.isBusy())
        return;
    followPin(general);
    followTurns(applyTo(general));
    followPointer(applyTo(general));

    std::optional<base::Message> problem;
    if (watch_ && plain.shader && !placedIn(plain.shader).watch)
        problem = placedIn(plain.shader).problem;
    if (plain.shader && std::exchange(results_.problem, problem) != problem)
        model_.wakeAt(model_.now);
    if (pin_.problem() && model_.choices.inside.pin) {
        model_.say(base::message("This pixel's values could not be read: {}", *pin_.problem()), true);
        model_.choices.inside.pin.reset();
    }
}

void Inspector::followTurns(const render::Request& shown) {
    const ui::OnScreen& onScreen = model_.onScreen;
    std::optional<DebouncedJob::Wish> wish;
    if (shown.inspects() && onScreen.turnCount > 0) {
        wish = {shown, base::format("{} {} {}", onScreen.firstTurn, onScreen.turnCount, onScreen.turnWidth)};
        wish->request.inspection.turn = 0;
    }
    const auto work = [request = shown, first = onScreen.firstTurn, count = onScreen.turnCount,
                       width = onScreen.turnWidth,
                       publish = publisher()](render::Renderer& renderer, const render::TileBudget& budget) {
        std::map<int, InsideResults::Turn> turns;
        render::Request one = request;
        for (int& turn = one.inspection.turn = first; turn < first + count; ++turn) {
            render::ValuePicture drawn =
                renderer.values(one, std::max(one.view.framing.size.x / (1.5 * width), 1.0), budget);
            turns[turn] = {std::make_shared<const image::Picture>(std::move(drawn.picture)), drawn.legend};
        }
        publish([turns](InsideResults& found) { found.turns = turns; });
    };
    turns_.follow(model_, wish, work, 0.2, &reserved_);
}

void Inspector::followPin(const render::Request& plain) {
    const auto pixel = model_.pinnedPixel();
    if (!pixel) {
        results_.pinned = nullptr;
        assignments_ = nullptr;
        pin_.forget();
    } else if (plain.shader && (!assignments_ || assignments_->shader != plain.shader)) {
        assignments_ = std::make_shared<Assignments>(plain.shader);
    }
    const auto work = [request = plain, pixel, known = assignments_,
                       publish = publisher()](render::Renderer& renderer, const render::TileBudget& budget) {
        std::call_once(known->found, [&] {
            known->watches = glsl::assignmentsOf(*known->shader);
            known->text = std::make_shared<const text::TextBuffer>(textOf(*known->shader));
        });
        render::Request traced = request;
        traced.inspection.watches = known->watches;
        const auto pinned = std::make_shared<InsideResults::Pinned>(known->text);
        if (traced.inspects())
            for (render::Series& series : renderer.trace(traced, *pixel, turnsListed, budget))
                pinned->assignments.push_back({known->watches[pinned->assignments.size()], std::move(series)});
        publish([pinned](InsideResults& found) { found.pinned = pinned; });
    };
    pin_.follow(model_,
                pixel && plain.shader ? DebouncedJob::Wish{plain, describe(*pixel)}
                                      : std::optional<DebouncedJob::Wish>(),
                work, 0.2, &reserved_);
}

void Inspector::followPointer(const render::Request& shown) {
    const auto pixel = model_.onScreen.pointedPixel;
    if (!pixel) {
        results_.pointed.reset();
        pointer_.forget();
    }
    const auto work = [shown, pixel, publish = publisher()](render::Renderer& renderer,
                                                            const render::TileBudget& budget) {
        render::Series series{.count = 1};
        if (const int turn = shown.inspection.turn; !shown.inspects()) {
            series.last[0] = renderer.field(shown, {*pixel, {1, 1}}, budget).at(0, 0);
        } else {
            series = renderer.trace(shown, *pixel, turn, budget).front();
            series.count = series.count < turn ? 0 : series.count;
            series.last = turn > 0 && series.count > 0 ? series.first.back() : series.last;
        }
        publish([pixel, series](InsideResults& found) { found.pointed = {*pixel, series}; });
    };
    pointer_.follow(model_,
                    pixel && shown.shader ? DebouncedJob::Wish{shown, describe(*pixel)}
                                          : std::optional<DebouncedJob::Wish>(),
                    work, 0.2, reserved_.keepsWorker() ? &reserved_ : nullptr);
}

} // namespace studio
