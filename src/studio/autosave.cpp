#include "studio/autosave.hpp"

#include "base/failure.hpp"
#include "platform/atomic_file.hpp"
#include "platform/folders.hpp"

#include <random>
#include <utility>

namespace studio {
namespace {

base::Path settingsFile() {
    return platform::settingsFolder() / "settings.json";
}

base::Path lockFor(base::Path file) {
    return file.replace_extension(".lock");
}

void discard(const base::Path& file) {
    std::error_code ignored;
    std::filesystem::remove(file, ignored);
}

} // namespace

Autosave::Autosave(ui::Model& model)
    : model_(model), folder_(platform::stateFolder() / "recovery"),
      file_(folder_ / base::format("{:08x}{:08x}.json", std::random_device()(), std::random_device()())) {
    base::Message message;
    savedSettings_ = model.settings = ui::loadSettings(settingsFile(), message);
    if (!message.empty())
        model.say(message, true);
}

void Autosave::restore() {
    std::multimap<std::filesystem::file_time_type, base::Path> files; // the newest last, so that its view wins
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::directory_iterator at(folder_, error), end; !error && at != end; at.increment(error)) {
        if (at->path().extension() == ".lock")
            platform::FileLock::acquire(at->path()); // letting go of a free one clears it away
        else if (at->path().extension() == ".json")
            files.emplace(at->last_write_time(ignored), at->path());
    }
    for (const auto& [time, file] : files) {
        auto lock = platform::FileLock::acquire(lockFor(file));
        if (!lock || !base::fileExists(file)) // another launch may have taken it since the listing
            continue;
        const std::string aside = file.string() + ".unread";
        if (model_.attempt([&] { takeIn(sketch::decodeRecovery(base::readFile(file, std::size_t{1} << 30), aside)); }))
            inherited_.push_back({file, std::move(lock)});
        else
            std::filesystem::rename(file, aside, ignored);
    }
}

void Autosave::takeIn(sketch::Recovery recovery) {
    sketch::Workspace& workspace = model_.workspace;
    std::optional<sketch::Origin> shown;
    for (sketch::Document& document : recovery.documents) {
        const base::Path& path = document.origin().path;
        if (!path.empty() && !base::fileExists(path) && !document.hasUnsavedWork() && document.values.empty())
            continue; // moved or deleted, with all that was typed in it
        const bool wasShown = &document == &recovery.documents[recovery.shown];
        workspace.restore(std::move(document));
        if (wasShown)
            shown = workspace.current().origin();
    }
    if (!shown)
        return;
    workspace.show(*shown, {});
    const sketch::WindowState& windowState = recovery.windowState;
    model_.choices.playing = windowState.playing && !workspace.current().held;
    std::tie(model_.choices.tiled, model_.choices.courseOpen, model_.choices.readingStep, model_.choices.labOpen) =
        std::tie(windowState.tiled, windowState.courseOpen, windowState.readingStep, windowState.labOpen);
    model_.choices.lab.page = ui::Lab::pageNamed(windowState.labPage);
    model_.commands.send(ui::command::RevealCaret());
}

sketch::WindowState Autosave::windowState() const {
    return {
        model_.choices.playing,    model_.choices.tiled,
        model_.choices.courseOpen, model_.choices.readingStep,
        model_.choices.labOpen,    std::string(ui::Lab::pageNames[static_cast<std::size_t>(model_.choices.lab.page)])};
}

Autosave::Fingerprints Autosave::fingerprints() const {
    std::vector<Fingerprint> all;
    for (const auto& document : model_.workspace.documents()) {
        base::View view = document->view;
        view.moment = {.time = model_.choices.playing ? 0 : view.moment.time};
        all.emplace_back(document->origin().key, document->buffer.revision(), document->hasUnsavedWork(),
                         document->held, document->framed, document->values, view, document->exportSettings);
    }
    return {all, model_.document().origin().key, windowState()};
}

void Autosave::update() {
    constexpr double interval = 0.5;
    constexpr double retryInterval = 3;
    if (fingerprints() == written_ && model_.settings == savedSettings_)
        return;
    if (model_.now >= nextWrite_) {
        writeWork();
        writeSettings();
        nextWrite_ = model_.now + (workIsSafe_ && settingsAreSafe_ ? interval : retryInterval);
        if (workIsSafe_ && settingsAreSafe_)
            return;
    }
    model_.wakeAt(nextWrite_);
}

bool Autosave::writeWork(bool ended) {
    const Fingerprints now = fingerprints();
    if (now == written_ && !ended)
        return true;
    try {
        base::createFolder(folder_);
        if (!lock_)
            lock_ = platform::FileLock::acquire(lockFor(file_));
        platform::writeFile(file_, sketch::encodeRecovery(model_.workspace, windowState(), ended));
    } catch (const base::Failure& failure) {
        if (std::exchange(workIsSafe_, false))
            model_.say(base::message("Unsaved work cannot be kept for recovery: {}", failure.reason), true);
        return false;
    }
    written_ = now;
    // The old files go only once this window's own holds their work.
    for (const Inherited& old : std::exchange(inherited_, {}))
        discard(old.file);
    if (!std::exchange(workIsSafe_, true))
        model_.say(base::message("Unsaved work is being kept for recovery again"));
    return true;
}

void Autosave::writeSettings() {
    if (savedSettings_ == model_.settings)
        return;
    try {
        saveSettings(model_.settings, settingsFile());
        savedSettings_ = model_.settings;
        settingsAreSafe_ = true;
    } catch (const base::Failure& failure) {
        if (std::exchange(settingsAreSafe_, false))
            model_.say(failure.reason, true);
    }
}

void Autosave::finish() {
    writeSettings();
    writeWork(true);
    lock_.reset();
    inherited_.clear();
}

} // namespace studio
