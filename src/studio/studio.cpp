#include "studio/studio.hpp"

#include "cli/facts.hpp"
#include "platform/folders.hpp"
#include "render/device.hpp"
#include "render/stand_ins.hpp"
#include "sketch/presets.hpp"
#include "studio/opening.hpp"
#include "ui/actions.hpp"

#include <cmath>

namespace studio {
namespace {

constexpr double shortestFrame = 1.0 / 64;
constexpr std::size_t longText = 20000;
constexpr double patience = 0.3; // with a compile, before it is mentioned

base::Message missingFont() {
    return base::message("Chinese needs a font that this machine lacks. Install the package fonts-wqy-microhei.");
}

base::Message noticeOf(worker::Loss loss) {
    switch (loss) {
    case worker::Loss::Killed:
        return base::message("The part of fbmlab that draws was ended by another program. It has started again.");
    case worker::Loss::Crashed:
        return base::message("The graphics driver crashed. Drawing has started afresh, and your work is safe.");
    case worker::Loss::Reset:
        return base::message("The graphics device was reset. Drawing has started afresh, and your work is safe.");
    default: return describe(loss);
    }
}

bool holdsChinese(std::string_view text) {
    return text.find_first_of("\xE4\xE5\xE6\xE7\xE8\xE9") != std::string_view::npos && base::isUtf8(text);
}

} // namespace

Studio::Studio(platform::Window& window, jobs::Pool& pool)
    : window_(window), pool_(pool), preview_(pool, [this](const auto& shader, const auto& diagnostics) {
          for (const auto& document : model_.workspace.documents())
              document->noteCompiled(shader, diagnostics);
      }) {
    model_.now = jobs::clockNow();
    model_.homeFolder = platform::homeFolder();
    model_.pictureFolder = platform::picturesFolder() / "fbmlab";
    const char* const local = platform::localeIsChinese() ? "zh" : "en";
    model_.commands.send(ui::command::SetLanguage{model_.settings.language.empty() ? local : model_.settings.language});
    pool.onLoss = [this](worker::Loss loss) { model_.say(noticeOf(loss)); };
    pool.mailbox.setWake(platform::Window::wake);
}

// Jobs refer to the members, and the mailbox to the window.
Studio::~Studio() {
    pool_.close();
    pool_.mailbox.setWake({});
}

void Studio::restore() {
    autosave_.restore();
    diskWatch_.check();
}

void Studio::run() {
    // A quick screenshot is waited for without a word. Of a slow one, the question about quitting tells.
    for (frame(); !finished_ || exports_.screenshotSeconds() > 0; frame()) {
        finished_ = finished_ && !results_.screenshotIsSlow;
        waitForWork();
    }
    autosave_.finish();
}

void Studio::waitForWork() {
    // With a software renderer, a frame of the window would only slow the picture that it is about to show.
    for (const double limit = jobs::clockNow() + 0.025; preview_.expectsFrame() && jobs::clockNow() < limit;) {
        pool_.mailbox.wait(limit - jobs::clockNow());
        if (readMail())
            model_.wakeAt(model_.now);
    }
    // Where the swap does not wait for the screen, nothing else would hold the rate down.
    if (const double early = model_.now + shortestFrame - jobs::clockNow(); early > 0 && isAnimating())
        std::this_thread::sleep_for(std::chrono::duration<double>(early));
    const std::optional<double> wake = std::exchange(model_.wakeTime, std::nullopt);
    window_.waitForEvents(wake ? *wake - jobs::clockNow() : std::optional<double>(), Gui::hasInput);
}

bool Studio::readMail() {
    const auto calls = pool_.mailbox.take();
    for (const auto& call : calls)
        model_.attempt(call);
    return !calls.empty();
}

void Studio::frame() {
    model_.now = jobs::clockNow();
    readMail();
    // No event tells of a change made from another machine, or through another hard link.
    if (const bool hasFocus = window_.hasFocus(); !std::exchange(hadFocus_, hasFocus) && hasFocus)
        model_.attempt([this] { diskWatch_.check(); });
    if (window_.takeCloseRequest())
        model_.commands.send(ui::command::Quit());
    if (std::vector<base::Path> files = window_.takeDroppedFiles(); !files.empty())
        model_.commands.send(ui::command::DropFiles{std::move(files)});
    playback_.advanceTime(isAnimating());
    if (window_.isMinimised() && !model_.commands.isPending<ui::command::Quit>() && !layout_.isQuitting()) {
        autosave_.update();
        return;
    }

    if (gui_.recoverFromReset())
        model_.say(noticeOf(worker::Loss::Reset));
    applyLanguage();
    showPicture();
    showStatus();
    const Preview::Frame shown = preview_.shown();
    gui_.beginFrame();
    ui::guarded(model_, [this] { layout_.draw(model_); });
    const bool unsettled = gui_.endFrame();
    if (unsettled)
        model_.wakeAt(model_.now);

    inspector_.followText();
    model_.attempt([this] { compileIfDue(); });
    model_.attempt([this] { updatePicture(); });
    grader_.update();
    const double preparedAt = jobs::clockNow();
    if (isAnimating())
        window_.watchRepaints();
    gui_.present(pool_);
    if (shown.serial > 0 && !std::exchange(hasPresented_, true))
        model_.wakeAt(model_.now);
    autosave_.update();
    model_.attempt([this] { diskWatch_.update(); });

    const sketch::Document& document = model_.document();
    window_.setTitle(base::format("{}{} - fbmlab", document.hasUnsavedWork() ? "* " : "", model_.titleOf(document)));
    if (reporter_)
        report(shown, !unsettled, preparedAt);
}

void Studio::report(const Preview::Frame& shown, bool isSettled, double preparedAt) {
    render::Request wanted = inspector_.applyTo(playback_.live(requestFor(model_.document().latest())));
    wanted.baking = shown.request.baking;
    const bool isCurrent =
        wanted.shader && isSame(wanted, shown.request, isAnimating()) && (isAnimating() || playback_.hasArrived());
    reporter_->write(model_, shown, preview_.programs().compilesStarted(), isCurrent, isSettled, preparedAt);
}

void Studio::applyLanguage() {
    const std::string language =
        model_.commands.take<ui::command::SetLanguage>().value_or(ui::command::SetLanguage()).code;
    if (language == model_.tr.language() || (language != "zh" && language != "en"))
        return;
    if (language == "zh" && !gui_.requireChineseFont()) {
        model_.say(missingFont(), true);
        return;
    }
    model_.tr = i18n::Translator(language);
    model_.workspace.setWording([this](std::string_view code) { return model_.tr.comments(code); });
    if (const auto place =
            model_.course.lessons.empty() ? std::nullopt : model_.course.find(model_.document().exercise))
        model_.stepSketches().show(*place);
}

bool Studio::isAnimating() const {
    const sketch::Document& document = model_.document();
    return model_.choices.playing && !document.held && document.lastGood() && document.lastGood()->isAnimated() &&
           !window_.isOutOfSight() && !model_.choices.variations.open;
}

void Studio::compileIfDue() {
    sketch::Document& document = model_.document();
    if (document.held || analysis_.valid())
        return;
    if (document.wantsCompile(model_.now)) {
        autosave_.writeWork();
        analyse();
        model_.wakeAt(model_.now);
        if (holdsChinese(document.buffer.text() + document.origin().key) && !gui_.requireChineseFont() &&
            !std::exchange(hasWarnedOfFont_, true))
            model_.say(missingFont(), true);
    }
    if (document.wantsHeadStart(model_.now) && document.buffer.text().size() < longText) {
        autosave_.writeWork();
        document.startAhead();
    }
    for (const auto due : {document.compileDue(), document.headStartDue()})
        if (due)
            model_.wakeAt(*due);
}

// A short text is done sooner than another thread could answer. A long one would hold up the window, and so would a
// number that is dragged, which gives a new text in every frame.
void Studio::analyse() {
    sketch::Document& document = model_.document();
    const sketch::Document::Analysis analysis = document.beginCompile();
    if (document.buffer.text().size() < longText && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        document.finishCompile(document.compileCount(), analysis());
        return;
    }
    analysis_ = std::async(std::launch::async, [=, this, count = document.compileCount(),
                                                owner = std::weak_ptr(model_.workspace.currentHandle())] {
        // As a future, so that what it throws reaches the main thread.
        const auto analysed = std::async(std::launch::deferred, analysis).share();
        analysed.wait();
        pool_.mailbox.post([=, this] {
            analysis_ = {};
            if (const auto waiting = owner.lock())
                waiting->finishCompile(count, analysed.get());
        });
    });
}

render::Request Studio::requestFor(const std::shared_ptr<const glsl::Shader>& shader) const {
    const sketch::Document& document = model_.document();
    if (!shader || !shader->isValid() || document.held || model_.onScreen.pictureSize.x < 1 ||
        model_.onScreen.pictureSize.y < 1)
        return {};
    render::Request request(shader, document.setup());
    std::erase_if(request.values, [&](const auto& moved) {
        const glsl::Parameter* parameter = findParameter(shader->parameters, moved.first);
        return parameter == nullptr || !parameter->accepts(moved.second);
    });
    request.images = sketch::findImages(*shader, request.values, document.origin().folder);

    base::View& view = request.view;
    const double height = view.framing.resolution().y;
    view.framing = {model_.onScreen.pictureSize, view.framing.origin * (model_.onScreen.pictureSize.y / height),
                    view.framing.zoom};
    view.samples = 1;
    view.keepAlpha = false;
    // What the sketch cannot see must not cause a redraw.
    if (!shader->isAnimated())
        view.moment.time = view.moment.loop = 0;
    if (!shader->readsMouse())
        view.moment.mouse = {};
    if (!shader->readsKeyboard())
        view.moment.keys = {};
    if (!shader->buffers.empty())
        view.moment.goToFrame(view.moment.nearestFrame());
    request.history = {};
    return request;
}

void Studio::updatePicture() {
    sketch::Document& document = model_.document();
    const auto runningBefore = results_.running;
    const render::Request present = requestFor(document.lastGood());
    playback_.update(present);
    const render::Request good = playback_.kept(present);
    const render::Request wanted = playback_.live(
        requestFor(document.latest() && document.latest()->isValid() ? document.latest() : document.lastGood()));
    const glsl::Diagnostics before = document.diagnostics();
    const ui::PictureStatus::Kind statusBefore = preview_.status().kind;
    preview_.expect(inspector_.applyTo(playback_.live(requestFor(document.upcoming()))));
    if (const auto wake =
            preview_.update(inspector_.applyTo(wanted), inspector_.applyTo(playback_.live(present)), isAnimating()))
        model_.wakeAt(*wake);
    if (isAnimating() && !preview_.isDrawing() && !hasErrors(document.diagnostics()))
        model_.wakeAt(model_.now + 0.02);

    // Everything else waits for the first picture, and gives way to a compile unless that is a long one.
    const bool givesWay = document.isCompiling() && preview_.status().seconds < ui::PictureStatus::longSeconds;
    measurements_.update(givesWay ? render::Request() : good);
    inspector_.update(givesWay ? render::Request() : good);
    variations_.update(good);
    // A missing image is only a warning here: the picture goes on, with noise in its place.
    glsl::Diagnostics pictureWarnings = preview_.imageProblems(inspector_.applyTo(wanted));
    for (glsl::Diagnostic& problem : pictureWarnings)
        problem.isError = false;
    if (document.lastGood() == document.latest())
        std::ranges::copy(measurements_.warnings(), std::back_inserter(pictureWarnings));
    if (document.lastGood() && document.lastGood() == document.latest())
        std::ranges::copy(render::standInWarnings(*document.lastGood(), document.values),
                          std::back_inserter(pictureWarnings));
    document.pictureWarnings = std::move(pictureWarnings);
    if (document.diagnostics() != before || preview_.status().kind != statusBefore || results_.running != runningBefore)
        model_.wakeAt(model_.now);
    if (givesWay || (present.shader && !hasPresented_))
        return;
    thumbnails_.update();
    describeDevice();
    gui_.lookForFonts();
    loadCourse(model_);
}

void Studio::describeDevice() {
    if (describing_)
        return;
    const auto device = std::make_shared<std::string>();
    describing_ = pool_.submit(
        jobs::Kind::Lab,
        [device](render::Renderer& renderer, const render::TileBudget&) { *device = renderer.device(); },
        [this, device](const jobs::Outcome& outcome) {
            device_ = outcome.problem ? outcome.problem->english() : *device;
            if (const auto warning = render::loopLimitWarning(device_, model_.workspace.loopLimit))
                model_.say(*warning);
        });
}

void Studio::showPicture() {
    const sketch::Document& document = model_.document();
    const Preview::Frame& shown = preview_.shown();
    if (model_.hasSwitchedFrom(document_)) {
        switchedAt_ = model_.now;
        showsOwnPicture_ = false;
    }
    showsOwnPicture_ = showsOwnPicture_ || (shown.request.shader && shown.request.shader == document.lastGood());
    // The sketch before stays for the moment that a compile takes, which is calmer than a blank.
    const double blankAt = switchedAt_ + 2 * patience;
    const bool hasNone =
        document.held || (!showsOwnPicture_ && (hasErrors(document.diagnostics()) || model_.now >= blankAt));
    if (!hasNone && !showsOwnPicture_)
        model_.wakeAt(blankAt);
    results_.picture = hasNone ? nullptr : shown.picture;
    results_.frameSeconds = preview_.frameSeconds();
    results_.inside.shown.reset();
    if (results_.picture && shown.legend)
        results_.inside.shown = {shown.request.inspection, *shown.legend};
    if (results_.picture)
        results_.pictureExtent =
            glm::dvec2(shown.request.view.framing.size) / shown.stride / glm::dvec2(shown.picture->size());
}

void Studio::showStatus() {
    const double shooting = exports_.screenshotSeconds();
    results_.screenshotIsSlow = shooting > 1;
    if (shooting > 0 && !results_.screenshotIsSlow)
        model_.wakeAt(model_.now + 1 - shooting);

    const ui::PictureStatus status = preview_.status();
    const bool isBrief = status.seconds > 0 && status.seconds < patience;
    results_.status = isBrief ? ui::PictureStatus() : status;
    if (status.seconds >= patience)
        model_.document().forgetOldErrors();
    if (status.seconds > 0)
        model_.wakeAt(model_.now + (isBrief ? patience : std::floor(status.seconds) + 1) - status.seconds);
}

void Studio::open(const std::string& sketch) {
    studio::open(model_, sketch);
}

void Studio::stopCompiling() {
    preview_.stopCompiling();
    grader_.cancel(); // it is compiling the same text
}

void Studio::screenshot() {
    const sketch::Document& document = model_.document();
    render::Request request = preview_.standInFor(inspector_.applyTo(requestFor(document.lastGood())));
    if (!request.shader)
        return;
    const auto shoot = [this, stem = model_.pictureFolder / ui::stemOf(document)](const render::Request& shown) {
        exports_.screenshot({shown, {}, stem});
    };
    if (model_.showsTiles())
        request.view.framing = request.view.framing.resized(request.view.framing.size * 3);
    if (request.shader->remembers())
        playback_.whenKept(shoot);
    else
        shoot(request);
}

void Studio::startExport(const base::Path& file, const exports::Engine* engine) {
    const sketch::Document& document = model_.document();
    render::Request request = inspector_.applyTo(requestFor(document.lastGood()));
    if (!request.shader)
        return;
    if (!document.exportSettings.isPlain())
        request.inspection = {}; // looking at one map of a set must not put it in the heights' place
    request.view = document.view;
    request.view.in3d = document.view.in3d && document.exportSettings.writes(exports::map::color);
    // Only a framed picture has buffers of the export's size.
    if (document.framed)
        request.history = document.history;
    exports::ExportJob job{request, document.exportSettings, file, engine};
    checkExport(job);
    exports_.start(job);
}

void Studio::share(const base::Path& file) {
    const sketch::Document& document = model_.document();
    exports::ExportJob job{requestFor(document.lastGood()), {}, file};
    if (!job.request.shader)
        return;
    if (document.framed)
        job.request.view.framing = document.view.framing;
    else
        job.request.view.framing =
            job.request.view.framing.resized(job.request.view.framing.size * 1080 / job.request.view.framing.size.y);
    job.request.view.moment = document.view.moment;
    if (std::exchange(job.request.view.in3d, false))
        model_.say(base::message("The page has the flat picture. The 3D view stays in fbmlab."));
    if (document.lastGood() != document.latest())
        model_.say(
            base::message("The code in the editor has no picture yet, so this exports the last code that had one."),
            true);
    job.page = sketch::pageExtrasOf(*job.request.shader, document.scene());
    checkExport(job);
    exports_.start(job);
}

void Studio::grade(const course::Exercise& exercise) {
    sketch::Document& document = model_.document();
    if (document.held)
        return;
    autosave_.writeWork();
    document.compile();
    render::Request request = requestFor(document.latest());
    request.shader = document.latest();
    grader_.start(request, exercise);
}

std::vector<std::pair<std::string, std::string>> Studio::facts() {
    return cli::factsOfThisMachine(device_.empty() ? render::deviceDescription() : device_, model_.pictureFolder);
}

} // namespace studio
