#include "render/program_store.hpp"

#include "base/resources.hpp"
#include "explain/explain.hpp"
#include "glsl/driver_log.hpp"
#include "render/device.hpp"
#include "render/uniforms_as_varyings.hpp"

namespace render {
namespace {

constexpr std::size_t programsKept = 12; // and four for each pass; each holds some megabytes

gl::Linked linkSketch(std::string_view source) {
    const std::string_view triangle = base::resource("shaders/host/triangle.vert");
    // Mesa's time grows with the square of its messages, so a long source is first tried in part. The last messages
    // about a part are left out, since the cut itself causes them.
    constexpr int messagesWanted = 300;
    for (const std::string& opening : glsl::brokenOpenings(source)) {
        const std::string log = gl::link(triangle, opening).log;
        const auto lines = base::split(log, '\n');
        if (std::ranges::count_if(lines, [](std::string_view line) { return line.contains("error"); }) > messagesWanted)
            return {{}, std::string(log.data(), lines[lines.size() - 10].data())};
    }
    if (usesLlvmpipeWorkarounds()) {
        const ShaderPair pair = uniformsAsVaryings(triangle, source);
        // A failure is tried again as written, so that the driver's messages are about the sketch.
        if (gl::Linked linked = gl::link(pair.vertex, pair.fragment); linked.program.get() != 0)
            return linked;
    }
    return gl::link(triangle, source);
}

} // namespace

const Compiled& ProgramStore::find(const Stage& stage, glsl::Output output) {
    const glsl::Shader& shader = *stage.request.shader;
    glsl::Variant variant = stage.variant(output);
    const auto found = std::ranges::find_if(entries_, [&](const Compiled& entry) {
        return entry.shader.lock() == stage.request.shader && entry.variant == variant;
    });
    if (found != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, found);
        return entries_.front();
    }
    Compiled entry{stage.request.shader, variant, shader.diagnostics};
    if (shader.isValid()) {
        // llvmpipe compiles a shader twice if it simply overwrites the target, for a gain of a few percent when
        // drawing. The default logic op, a copy, changes no pixel, and gets an edit to the screen sooner. It is chosen
        // once for each program, since a change would compile it again.
        const bool wantsLogicOp = stage.request.baking < glsl::Baking::Integers && output == glsl::Output::Color &&
                                  !stage.drawsBuffer && usesLlvmpipeWorkarounds();
        glsl::Prepared prepared = glsl::prepare(shader, variant);
        auto program = programFor(prepared, wantsLogicOp);
        // Errors must be about the code as it is written.
        if (program->linked.program.get() == 0 && std::exchange(variant.hasLiveNumbers, false))
            program = programFor(prepared = glsl::prepare(shader, variant), wantsLogicOp);
        const bool hasFailed = program->linked.program.get() == 0;
        std::ranges::move(
            explain::forBeginners(shader, glsl::explainDriverLog(program->linked.log, hasFailed, shader,
                                                                 program->lines.pointingAs(prepared.lines))),
            std::back_inserter(entry.diagnostics));
        entry.program = hasFailed ? nullptr : program;
        entry.guardedLoops = std::move(prepared.guardedLoops);
        entry.watchedTypes = std::move(prepared.watchedTypes);
    }
    entries_.push_front(std::move(entry));
    forgetOld();
    return entries_.front();
}

std::shared_ptr<SharedProgram> ProgramStore::programFor(const glsl::Prepared& prepared, bool wantsLogicOp) {
    std::string source = prepared.text;
    std::ranges::replace(source, '\n', ' ');
    for (const Compiled& entry : entries_)
        if (entry.program && entry.program->source == source)
            return entry.program;
    return std::make_shared<SharedProgram>(std::move(source), linkSketch(prepared.text), prepared.lines, wantsLogicOp);
}

// Nobody can ask again for a shader that is gone, but the edit that replaced it may want its last few programs.
void ProgramStore::forgetOld() {
    std::vector<const SharedProgram*> kept;
    std::size_t orphans = 0;
    entries_.remove_if([&](const Compiled& entry) {
        const bool isNeedless = !entry.program || std::ranges::contains(kept, entry.program.get());
        if (entry.shader.expired() && (isNeedless || ++orphans > 3 * mostPasses_))
            return true;
        kept.push_back(entry.program.get());
        return kept.size() > programsKept + 4 * mostPasses_;
    });
}

} // namespace render
