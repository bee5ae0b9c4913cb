#pragma once

#include "render/gl.hpp"
#include "render/stage.hpp"
#include "render/tiler.hpp"

#include <list>

namespace render {

// The driver's program. It serves every shader whose prepared source is the same, but for its line breaks.
struct SharedProgram {
    std::string source; // on one line
    gl::Linked linked;
    glsl::LineMap lines; // that its log speaks of
    bool usesLogicOp = false;
    bool hasDrawn = false;
    Tiler tiler;
};

// One variant of one shader.
struct Compiled {
    std::weak_ptr<const glsl::Shader> shader;
    glsl::Variant variant;
    glsl::Diagnostics diagnostics;
    std::shared_ptr<SharedProgram> program; // null if it has errors
    std::vector<glsl::Location> guardedLoops;
    std::vector<glsl::Type> watchedTypes;
};

// Compiles each pass once, and keeps those that were used last.
class ProgramStore {
public:
    void makeRoomFor(const glsl::Shader& sketch) { mostPasses_ = std::max(mostPasses_, sketch.buffers.size() + 1); }
    // Throws base::UsageError for a watch that cannot be met.
    const Compiled& find(const Stage& stage, glsl::Output output);

private:
    std::shared_ptr<SharedProgram> programFor(const glsl::Prepared& prepared, bool wantsLogicOp);
    void forgetOld();

    std::list<Compiled> entries_; // most recently used first
    std::size_t mostPasses_ = 1;
};

} // namespace render
