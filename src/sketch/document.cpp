#include "sketch/document.hpp"

#include "base/failure.hpp"
#include "glsl/erosion.hpp"
#include "glsl/live_numbers.hpp"
#include "glsl/notation.hpp"
#include "glsl/roles.hpp"
#include "platform/atomic_file.hpp"

#include <utility>

namespace sketch {
namespace {

using base::withoutByteOrderMark;

// Without the help of an include folder: each was at the first place tried.
bool findsItsIncludes(const glsl::Shader& shader) {
    return shader.isValid() && std::ranges::all_of(shader.pathsTried, base::fileExists);
}

} // namespace

std::string readSketchFile(const base::Path& path) {
    std::string bytes = base::readFile(path, base::limits::sourceBytes);
    try {
        glsl::requireSourceText(bytes);
    } catch (const base::Failure& failure) {
        base::fail("cannot read {}: {}", path.string(), failure.reason);
    }
    return bytes;
}

Document::Document(Origin origin, std::string_view bytes)
    : buffer(std::string(withoutByteOrderMark(bytes))), origin_(std::move(origin)), savedBytes_(bytes),
      seenRevision_(buffer.revision()) {}

bool Document::isEdited() const {
    return buffer.text() != withoutByteOrderMark(savedBytes_);
}

bool Document::hasUnsavedWork() const {
    const auto wouldBeWritten = [&](const glsl::Parameter& parameter) {
        return parameter.isMovedIn(values) && parameter.canStore(parameter.valueIn(values));
    };
    // The expression that a preset or a lesson put into a scene is nothing to ask about, and nor are a scene's sliders.
    return (isEdited() && !holdsPresetText()) || fileIsGone ||
           (!origin_.path.empty() && std::ranges::any_of(newestParameters(), wouldBeWritten));
}

// Text that cannot be read has no parameters, but its sliders are still there.
std::span<const glsl::Parameter> Document::newestParameters() const {
    return latest_ && latest_->isValid() ? latest_->parameters : parameters();
}

void Document::revert() {
    originalHasChanged = false;
    buffer.assign(withoutByteOrderMark(savedBytes_));
    compileSoon();
}

bool Document::isBuiltIn() const {
    return origin_.path.empty() && (scene() != nullptr || !exercise.empty()) && !hasUnsavedWork();
}

void Document::followOriginal(std::string_view bytes) {
    originalHasChanged = isEdited() && (originalHasChanged || bytes != savedBytes_);
    if (!isEdited() && bytes != savedBytes_)
        buffer.assign(withoutByteOrderMark(bytes));
    savedBytes_ = bytes;
}

Controls Document::controls() const {
    Controls now{values, view.relief, view.terrain};
    now.terrain.yaw = now.terrain.pitch = now.terrain.distance = 0;
    return now;
}

bool Document::recordControls(bool joinsLast) {
    if (!noted_ || *noted_ == controls())
        return false;
    const auto before = std::exchange(noted_, std::make_shared<const Controls>(controls()));
    buffer.record(before, noted_, joinsLast);
    return true;
}

void Document::noteControls(bool dragging) {
    if (!noted_)
        noted_ = std::make_shared<const Controls>(controls());
    dragging_ = (recordControls(dragging_) || dragging_) && dragging;
}

void Document::withLastStep(const std::function<void()>& change) {
    recordControls(dragging_);
    change();
    if (buffer.canUndo() && !buffer.canRedo())
        recordControls(true);
    else if (noted_)
        noted_ = std::make_shared<const Controls>(controls());
}

void Document::travel(text::Snapshot (text::TextBuffer::*step)()) {
    noteControls();
    const std::uint64_t revision = buffer.revision();
    if (const auto reached = std::static_pointer_cast<const Controls>((buffer.*step)())) {
        const base::Terrain camera = std::exchange(view.terrain, reached->terrain);
        std::tie(view.terrain.yaw, view.terrain.pitch, view.terrain.distance) =
            std::tie(camera.yaw, camera.pitch, camera.distance);
        view.relief = reached->relief;
        values = reached->values;
        noted_ = reached;
    }
    if (buffer.revision() == revision)
        return;
    travelledTo_ = buffer.revision();
    compileSoon();
}

void Document::undo() {
    travel(&text::TextBuffer::undo);
}

void Document::redo() {
    travel(&text::TextBuffer::redo);
}

// Textures are named from the sketch's folder, so that the two can travel together.
glsl::Values Document::valuesSeenFrom(const base::Path& folder, const glsl::Shader& shader) const {
    glsl::Values result = values;
    for (const glsl::Parameter& parameter : shader.parameters) {
        const glsl::Value& value = parameter.valueIn(values);
        if (!value.namesFile() || !parameter.canStore(value) ||
            (!parameter.isMovedIn(values) && (folder == origin_.folder || origin_.folder.empty())))
            continue;
        const base::Path image = std::filesystem::absolute(origin_.folder / value.file).lexically_normal();
        result[parameter.name].file = image.lexically_proximate(folder).string();
    }
    return result;
}

std::vector<base::Message> Document::whatTheFileLacks(bool includesWereNear) const {
    std::vector<std::string> names;
    for (const glsl::Parameter& parameter : newestParameters())
        if (parameter.isMovedIn(values))
            names.push_back(parameter.name);
    std::vector<base::Message> warnings;
    if (!names.empty())
        warnings.push_back(base::message("These values are not in the saved file: {}", base::join(names, ", ")));
    if (includesWereNear && !findsItsIncludes(*latest_))
        warnings.push_back(base::message("The files that it includes are still in {}. Copy them beside it.",
                                         includeFolders.back().string()));
    return warnings;
}

std::vector<base::Message> Document::saveAs(const base::Path& path) {
    if (std::string_view(" .png .jpg .exr .r16 .raw .mp4 .webm .gif ").contains(" " + base::extensionOf(path) + " "))
        base::fail("This saves the code, usually as .frag. For a {} file, use Export.", base::extensionOf(path));
    if (base::isAmong(base::extensionOf(path), ".html .htm"))
        base::fail("This saves the code, usually as .frag. For a web page, use Share.");
    if (base::extensionOf(path) == ".json")
        base::fail("This saves the sketch as text, usually as .frag. For the site, use Copy for Shadertoy.");
    const base::Path absolute = std::filesystem::absolute(path).lexically_normal();
    const auto shader = isTextAnalysed() ? latest_ : glsl::analyze(source());
    glsl::Values relocated = valuesSeenFrom(absolute.parent_path(), *shader);
    const std::string text =
        glsl::withNotationMark(glsl::writeDefaults(buffer.text(), shader->parameters, relocated), *shader);
    const std::string bytes =
        std::string(savedBytes_.starts_with(base::byteOrderMark) ? base::byteOrderMark : "") + text;
    platform::writeFile(path, bytes);

    const bool leavesFolder = !origin_.folder.empty() && origin_.folder != absolute.parent_path();
    const bool includesWereNear = leavesFolder && findsItsIncludes(*shader);
    if (leavesFolder)
        includeFolders.push_back(origin_.folder);
    origin_ = {absolute.string(), absolute.filename().string(), absolute, absolute.parent_path()};
    savedBytes_ = bytes;
    conflict_.reset();
    fileIsGone = false;
    withLastStep([&] {
        values = std::move(relocated);
        buffer.assign(text);
    });
    compile();
    return whatTheFileLacks(includesWereNear);
}

void Document::lookAtFile() {
    if (origin_.path.empty() || !base::fileExists(origin_.path))
        return;
    try {
        noticeFile(readSketchFile(origin_.path));
    } catch (const base::Failure&) {
        base::fail("Nothing was saved: {} now holds something that fbmlab cannot read, such as UTF-16. Use Save as.",
                   origin_.name);
    }
}

void Document::noticeFile(std::string_view bytes) {
    conflict_.reset();
    if (bytes == savedBytes_)
        return;
    conflict_ = bytes;
    if (!isEdited() || buffer.text() == withoutByteOrderMark(bytes))
        resolveConflict(true);
}

std::string Document::resolveConflict(bool takeFile) {
    savedBytes_ = std::exchange(conflict_, std::nullopt).value();
    if (!takeFile)
        return savedBytes_;
    std::string mine = buffer.text();
    revert();
    return mine;
}

bool Document::wantsCompile(double now) {
    if (std::exchange(seenRevision_, buffer.revision()) != buffer.revision()) {
        debounce_.touch(now);
        pause_.touch(now);
        upcoming_.reset();
    }
    return debounce_.fires(now) || compileRequested_;
}

void Document::erodeTo(double age) {
    values[glsl::role::age] = glsl::Value::of(age);
    if (const std::string text = glsl::withErosion(buffer.text(), age == 1 ? 1 : 0); text != buffer.text()) {
        // Before and after are for comparing, so the view stays as it is.
        if (view.in3d && view.terrain.look == base::Terrain::Look::Usual)
            view.terrain.look = base::Terrain::Look::Diorama;
        buffer.assign(text);
        compileSoon();
    }
}

glsl::Source Document::source() const {
    glsl::Source result{origin_.name, buffer.text(), origin_.path, includeFolders};
    if (origin_.path.empty() && !origin_.folder.empty())
        result.includeFolders.insert(result.includeFolders.begin(), origin_.folder);
    return result;
}

bool Document::isTextAnalysed() const {
    return latest_ && buffer.revision() == seenRevision_ && !debounce_.due() && !compileRequested_ && !isAnalysing_;
}

void Document::compile() {
    upcoming_.reset(); // only the debounce knows that nothing else has changed
    const Analysis analyse = beginCompile();
    finishCompile(compileCount_, analyse());
}

Document::Analysis Document::analysis() const {
    return [text = source(), earlier = std::array{latest_, lastGood_}] {
        const auto shader = glsl::analyze(text);
        for (const auto& before : earlier)
            if (const auto live = before ? withLiveNumbers(*shader, *before) : nullptr)
                return live;
        return shader;
    };
}

Document::Analysis Document::beginCompile() {
    const auto known = std::exchange(upcoming_, nullptr);
    const bool isKnown = known && !compileRequested_ && seenRevision_ == buffer.revision();
    debounce_.cancel();
    pause_.cancel();
    compileRequested_ = false;
    seenRevision_ = buffer.revision();
    ++compileCount_;
    isAnalysing_ = true;
    return isKnown ? [known] { return known; } : analysis();
}

void Document::finishCompile(int count, std::shared_ptr<const glsl::Shader> shader) {
    if (count != compileCount_)
        return;
    isAnalysing_ = false;
    latest_ = std::move(shader);
    isCompiled_ = !latest_->isValid();
    if (isCompiled_) {
        diagnostics_ = latest_->diagnostics;
        return;
    }
    std::erase_if(awaitingDriver_, [](const auto& shader) { return shader.use_count() == 1; });
    awaitingDriver_.push_back(latest_);
    withLastStep([this] { followDefaults(); });
}

// A default that was rewritten wins over the slider. One that is merely half typed does not count, and nor does one
// that undo brought back, since the history has the values too.
void Document::followDefaults() {
    using Form = glsl::DefaultSite::Form;
    for (const glsl::Parameter& parameter : latest_->parameters) {
        const auto moved = values.find(parameter.name);
        const bool isMisfit = moved != values.end() && !parameter.accepts(moved->second);
        bool isRewritten = false;
        if (parameter.site.form == Form::Annotation || parameter.site.form == Form::Initializer) {
            const auto [known, isNew] = writtenDefaults_.try_emplace(parameter.name, parameter.initial);
            isRewritten = std::exchange(known->second, parameter.initial) != parameter.initial ||
                          (isNew && lastGood_ && findParameter(lastGood_->parameters, parameter.name) != nullptr);
        }
        // One that agrees stays until the new program is ready, or the old default would flash by.
        if (isMisfit || (isRewritten && buffer.revision() != travelledTo_ && parameter.isMovedIn(values)))
            values.erase(parameter.name);
    }
}

void Document::noteCompiled(const std::shared_ptr<const glsl::Shader>& shader, glsl::Diagnostics diagnostics) {
    const auto waiting = std::ranges::find(awaitingDriver_, shader);
    if (waiting != awaitingDriver_.end() && !hasErrors(diagnostics)) {
        lastGood_ = shader;
        withLastStep([&] {
            for (const glsl::Parameter& parameter : shader->parameters)
                if (shader == latest_ && !parameter.isMovedIn(values))
                    values.erase(parameter.name);
        });
        awaitingDriver_.erase(awaitingDriver_.begin(), waiting + 1);
    }
    if (shader == latest_) {
        isCompiled_ = true;
        diagnostics_ = std::move(diagnostics);
    }
}

void Document::forgetOldErrors() {
    if (hasErrors(diagnostics_))
        diagnostics_ = latest_->diagnostics;
}

glsl::Diagnostics Document::diagnostics() const {
    glsl::Diagnostics all = diagnostics_;
    all.insert(all.end(), pictureWarnings.begin(), pictureWarnings.end());
    return all;
}

std::span<const glsl::Parameter> Document::parameters() const {
    const auto& shader = lastGood_ ? lastGood_ : latest_;
    return shader ? shader->parameters : std::span<const glsl::Parameter>();
}

void Document::set(const glsl::Parameter& parameter, const glsl::Value& value) {
    if (parameter.format(value) == parameter.format(parameter.initial))
        values.erase(parameter.name);
    else
        values[parameter.name] = value;
}

void Document::applyPreset(const Assignments& assignments) {
    recordControls(false);
    const std::uint64_t revision = buffer.revision();
    std::string text = buffer.text();
    const std::string_view saved = withoutByteOrderMark(savedBytes_);
    if (const auto span = findExpression(saved))
        text = textFor(text, {{"y", std::string(saved.substr(span->offset, span->length))}});
    buffer.assign(textFor(text, assignments));
    if (text == saved && scene() != nullptr)
        markAsPresetText();
    if (!isTextAnalysed())
        compile();
    std::erase_if(values, [](const auto& moved) { return moved.second.file.empty(); });
    std::optional<base::Message> problem;
    for (const auto& assignment : assignments) {
        try {
            assignValues(latest_->isValid() || !lastGood_ ? *latest_ : *lastGood_, {assignment}, values);
        } catch (const base::UsageError& error) {
            problem = error.reason;
        }
    }
    recordControls(buffer.revision() != revision);
    if (problem)
        throw base::UsageError(*problem);
}

bool Document::isApplied(const Tweak& tweak) const {
    // One text may be part of the other, and then the longer one decides.
    const bool hasOld = buffer.text().contains(tweak.find);
    return buffer.text().contains(tweak.replace) && (!hasOld || tweak.replace.contains(tweak.find));
}

bool Document::canToggle(const Tweak& tweak) const {
    return isApplied(tweak) || buffer.text().contains(tweak.find);
}

void Document::toggle(const Tweak& tweak) {
    const auto [from, to] =
        isApplied(tweak) ? std::tie(tweak.replace, tweak.find) : std::tie(tweak.find, tweak.replace);
    const std::size_t at = buffer.text().find(from);
    if (at == std::string::npos)
        return;
    buffer.replace(at, at + from.size(), to);
    buffer.select({at, at + to.size()});
    compileSoon();
}

} // namespace sketch
