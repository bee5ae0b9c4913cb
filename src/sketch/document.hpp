#pragma once

#include "exports/settings.hpp"
#include "glsl/shader.hpp"
#include "render/setup.hpp"
#include "sketch/debounce.hpp"
#include "sketch/scenes.hpp"
#include "text/text_buffer.hpp"

#include <functional>
#include <set>

namespace sketch {

// Where a document came from.
struct Origin {
    std::string key;   // tells documents apart: a scene's name, a file's absolute path, an exercise
    std::string name;  // for the title, diagnostics and exported files
    base::Path path;   // the file that Save writes; empty if there is none yet
    base::Path folder; // where its textures and includes are
    bool operator==(const Origin&) const = default;
};

// Fails, naming the file, on one that cannot be edited as text: see glsl::requireSourceText().
std::string readSketchFile(const base::Path& path);

// What the sliders hold. The camera, like the pan and the zoom, is not among it.
struct Controls {
    glsl::Values values;
    double relief = 0;
    base::Terrain terrain;

    bool operator==(const Controls&) const = default;
};

// One open sketch: its text, its values, how it is looked at, and what the compiler made of it.
// The view is at the size of an export, and moved values outlive their uniforms.
class Document : public render::Setup {
public:
    static constexpr double compileDelay = 0.3;
    static constexpr double headStartDelay = 0.04;
    using Analysis = std::function<std::shared_ptr<const glsl::Shader>()>;

    // `bytes` are the file's, or the scene's text.
    Document(Origin origin, std::string_view bytes);

    text::TextBuffer buffer;

    exports::ExportSettings exportSettings;
    std::vector<base::Path> includeFolders;

    std::string exercise; // LESSON/STEP, if it is a step's own; saving it to a file keeps this
    bool framed = false;  // shown in the export's shape, instead of filling its pane
    bool held = false;    // recovered, and not to be drawn until the user says so
    bool fileIsGone = false;
    bool originalHasChanged = false;                // since it was edited, and until it is reverted
    std::optional<std::set<std::string>> presented; // the controls chosen for a presentation

    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] const Scene* scene() const { return findScene(origin_.key); }
    // As last opened or saved, with its byte-order mark.
    [[nodiscard]] const std::string& savedBytes() const { return savedBytes_; }
    [[nodiscard]] bool isEdited() const;
    // Whether closing it would lose something that Save would keep.
    [[nodiscard]] bool hasUnsavedWork() const;
    // Whether its text is fbmlab's own, and so cannot be what took the driver down.
    [[nodiscard]] bool isBuiltIn() const;
    void revert();
    // For a scene or an exercise, whose text may have changed since the document was stored. Edits stay.
    void followOriginal(std::string_view bytes);

    // Enters in the history whatever has changed in the controls since the last call. While `dragging`, the changes are
    // one step. What they hold at the first call cannot be undone.
    void noteControls(bool dragging = false);
    void undo();
    void redo();
    // Writes moved values back as the defaults, and returns warnings of what the file lacks. On failure nothing
    // changes.
    std::vector<base::Message> saveAs(const base::Path& path);

    // Call before writing over the document's own file: the watcher cannot see every change. Fails on a file that is
    // there but cannot be read, and may leave a conflict.
    void lookAtFile();
    // Follows the file on disk, unless the text was edited here too: that leaves a conflict.
    void noticeFile(std::string_view bytes);
    [[nodiscard]] const std::optional<std::string>& conflict() const { return conflict_; }
    // Returns the version that was not chosen.
    std::string resolveConflict(bool takeFile);

    // Call after anything that may have changed the text. True if it is time to compile().
    bool wantsCompile(double now);
    [[nodiscard]] std::optional<double> compileDue() const { return debounce_.due(); }
    // True once, when the keys have paused. The text can then be compiled out of sight, and shown if it stays so.
    bool wantsHeadStart(double now) { return pause_.fires(now); }
    [[nodiscard]] std::optional<double> headStartDue() const { return pause_.due(); }
    void startAhead() { upcoming_ = analysis()(); }
    [[nodiscard]] const std::shared_ptr<const glsl::Shader>& upcoming() const { return upcoming_; }
    void compileSoon() { compileRequested_ = true; }
    void compile();
    // The same in two halves, so that a long text can be analysed on another thread. `count` is compileCount() as the
    // first half left it.
    Analysis beginCompile();
    void finishCompile(int count, std::shared_ptr<const glsl::Shader> shader);
    [[nodiscard]] int compileCount() const { return compileCount_; }
    // What the driver said of a shader from compile().
    void noteCompiled(const std::shared_ptr<const glsl::Shader>& shader, glsl::Diagnostics diagnostics);

    // They stay during a compile, so as not to flicker, but must not be taken for its result if it lasts.
    void forgetOldErrors();

    [[nodiscard]] const std::shared_ptr<const glsl::Shader>& latest() const { return latest_; }
    [[nodiscard]] const std::shared_ptr<const glsl::Shader>& lastGood() const { return lastGood_; }
    [[nodiscard]] bool isCompiling() const { return !isCompiled_ || isAnalysing_; }
    // The compiler's, and then the remarks.
    [[nodiscard]] glsl::Diagnostics diagnostics() const;
    glsl::Diagnostics pictureWarnings; // warnings about the picture and its images
    // Those of the picture on screen.
    [[nodiscard]] std::span<const glsl::Parameter> parameters() const;

    // Adds the line that asks for erosion, if the text has none. A drag starts from 0, and so does its line.
    void erodeTo(double age);
    void set(const glsl::Parameter& parameter, const glsl::Value& value);
    // From the defaults, but for images. Throws base::UsageError for a name that the sketch has lost, having set the
    // others.
    void applyPreset(const Assignments& assignments);
    [[nodiscard]] bool isApplied(const Tweak& tweak) const;
    [[nodiscard]] bool canToggle(const Tweak& tweak) const;
    void toggle(const Tweak& tweak);
    // The text is a preset's or a lesson's formula in a scene, and so nothing of the user's.
    [[nodiscard]] bool holdsPresetText() const { return buffer.text() == presetText_; }
    void markAsPresetText() { presetText_ = buffer.text(); }

private:
    [[nodiscard]] glsl::Source source() const;
    [[nodiscard]] Analysis analysis() const;
    [[nodiscard]] bool isTextAnalysed() const;
    [[nodiscard]] std::span<const glsl::Parameter> newestParameters() const;
    void followDefaults();
    [[nodiscard]] Controls controls() const;
    bool recordControls(bool joinsLast);
    // Runs something that changes values as a result of the last step, and so is undone with it.
    void withLastStep(const std::function<void()>& change);
    void travel(text::Snapshot (text::TextBuffer::*step)());
    [[nodiscard]] glsl::Values valuesSeenFrom(const base::Path& folder, const glsl::Shader& shader) const;
    [[nodiscard]] std::vector<base::Message> whatTheFileLacks(bool includesWereNear) const;

    Origin origin_;
    std::string savedBytes_;
    std::optional<std::string> presetText_;
    std::optional<std::string> conflict_;
    Debounce debounce_{compileDelay};
    Debounce pause_{headStartDelay};
    std::uint64_t seenRevision_;
    bool compileRequested_ = true;
    int compileCount_ = 0;
    std::shared_ptr<const glsl::Shader> upcoming_;
    std::shared_ptr<const glsl::Shader> latest_;
    std::shared_ptr<const glsl::Shader> lastGood_;
    std::vector<std::shared_ptr<const glsl::Shader>> awaitingDriver_; // oldest first
    bool isCompiled_ = true;
    bool isAnalysing_ = false;
    glsl::Diagnostics diagnostics_;
    std::map<std::string, glsl::Value> writtenDefaults_;

    std::shared_ptr<const Controls> noted_;
    bool dragging_ = false;
    std::uint64_t travelledTo_ = 0; // the revision that undo or redo last led to
};

} // namespace sketch
