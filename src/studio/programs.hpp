#pragma once

#include "jobs/pool.hpp"
#include "ui/results.hpp"

#include <deque>
#include <list>

namespace studio {

// While the picture plays, the passing of time is no change.
bool isSame(render::Request one, const render::Request& other, bool playing);
double pixelsOf(const render::Request& request);

// Keeps a worker that is ready to draw the picture.
//
// A worker that compiles cannot draw. So the live one goes on drawing what it has, while a successor compiles new text,
// or the same with its integers baked in, and takes over once it has drawn with that. Text that differs only in its
// comments, its spacing or its live numbers has the same key, and needs no successor.
class Programs {
public:
    using CompileListener = std::function<void(const std::shared_ptr<const glsl::Shader>&, const glsl::Diagnostics&)>;

    // All that a worker must have ready for a request.
    struct Key {
        std::size_t code = 0; // a fingerprint; 0 for no shader
        glsl::Variant variant;
        bool in3d = false;
        render::Images images;
        bool operator==(const Key&) const = default;
    };
    // These name lines, so they hold for one text.
    struct Remarks {
        std::shared_ptr<const glsl::Shader> shader;
        glsl::Diagnostics warnings;
        glsl::Diagnostics imageProblems;

        static Remarks on(render::Renderer& renderer, const render::Request& request);
    };
    struct Ready {
        Key key;
        Remarks remarks;
        double secondsPerPixel = 0;
    };

    Programs(jobs::Pool& pool, CompileListener onCompiled) : pool_(pool), onCompiled_(std::move(onCompiled)) {}

    // Compiles `wanted`, or `fallback` while that fails. Returns when to call again.
    std::optional<double> update(const render::Request& wanted, const render::Request& fallback, bool playing);
    // Gives a head start to text that is still in its debounce, or has no shader if there is none. Nothing comes of it,
    // not even an error, until update() wants the same. Call before that.
    void expect(const render::Request& upcoming) { upcoming_ = upcoming; }
    // Gives up the compile that status() tells of. It is not tried again.
    void stop();
    // Its warnings take the place of any failure before, unless it only stands in for what fails.
    void noteDrawn(const Ready& program) const;
    // Drawing failed, and would again.
    void noteFailure(render::Request request, const jobs::Outcome& outcome);

    // The live worker's best program for the request, whose baking is set to match. Null if it has none.
    [[nodiscard]] std::shared_ptr<Ready> find(render::Request& request) const;
    // While a checkbox, a list, an image or the 3D view waits long for its program, or will get none: the request with
    // those as the live worker has them. Otherwise the request as it is.
    [[nodiscard]] render::Request standInFor(render::Request request) const;
    [[nodiscard]] const jobs::Ticket& worker() const { return live_; }
    // Changes when another worker takes over.
    [[nodiscard]] int generation() const { return generation_; }
    [[nodiscard]] bool awaitsSuccessor() const { return !builds_.empty() || !early_.empty(); }
    // Of code that the picture waits for, and so without the baking.
    [[nodiscard]] int compilesStarted() const { return compilesStarted_; }
    [[nodiscard]] ui::PictureStatus status() const;
    [[nodiscard]] glsl::Diagnostics imageProblems(const render::Request& request) const;

private:
    // Written by the job, and read once it is over but for the stage.
    struct Progress {
        enum class Stage : std::uint8_t { Compiling, LoadingImages, Drawing };
        std::atomic<Stage> stage = Stage::Compiling;
        double loadingSeconds = 0;
        std::vector<Ready> ready; // the general program first
    };
    struct Build {
        render::Request request;
        Key general;
        std::optional<Key> baked;
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
        jobs::Ticket ticket;
        double startedAt = jobs::clockNow();
        bool isEarly = false;
        std::optional<jobs::Outcome> heldOutcome; // of an early one
    };
    struct Failure {
        enum class Scope : std::uint8_t { Picture, Program, Shader }; // how much besides that request fails too

        render::Request request;
        Scope scope = Scope::Picture;
        glsl::Diagnostics diagnostics;
        ui::PictureStatus::Kind status = ui::PictureStatus::Kind::Fine;
    };

    static Key keyOf(render::Request request, glsl::Baking baking);
    static void prepare(render::Renderer& renderer, render::Request request, bool bakes, Progress& progress,
                        const render::TileBudget& budget);
    [[nodiscard]] std::shared_ptr<Ready> readyFor(const Key& key) const;
    [[nodiscard]] const Failure* failureOf(const render::Request& request) const;
    [[nodiscard]] bool isLiveCode(const render::Request& request) const;
    void remember(Failure failure);
    void compile(const render::Request& request);
    void bake(const render::Request& request);
    void followHeadStart();
    void start(std::list<Build>& list, const render::Request& request, std::optional<Key> baked);
    void finish(std::list<Build>::iterator build, const jobs::Outcome& outcome);
    void takeOver(Build& build);
    // True from that time on. Until then, it is a time to be called again.
    bool hasCome(double time);

    jobs::Pool& pool_;
    CompileListener onCompiled_;
    jobs::Ticket live_;
    std::vector<std::shared_ptr<Ready>> ready_; // in the live worker
    render::Request liveRequest_;               // the one that it was prepared with
    render::Images successorsImages_;           // those of the worker before, which is the one that compiles next
    int generation_ = 0;
    std::list<Build> builds_; // oldest first
    std::list<Build> early_;  // at most one
    render::Request upcoming_;
    int compilesStarted_ = 0;
    std::deque<Failure> failures_; // the last few, since the fallback can fail too
    render::Request wanted_;
    bool playing_ = false;
    Key target_; // the general program that is needed now
    Key steady_;
    double steadySince_ = 0;
    Key unbakeable_;
    std::size_t slowToCompile_ = 0; // its live fingerprint
    std::optional<double> wake_;
};

} // namespace studio
