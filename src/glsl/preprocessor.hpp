#pragma once

#include "glsl/code.hpp"
#include "glsl/sections.hpp"
#include "glsl/source.hpp"

namespace glsl {

struct Comment {
    std::string_view text;
    Location at;
    bool ownsLine = false; // no code comes before it on its line
};

struct Preprocessed {
    Code code;
    std::vector<SourceFile> files;
    std::vector<Inclusion> inclusions;
    std::vector<base::Path> pathsTried; // every place an include was looked for, found or not
    std::vector<Comment> comments;      // line comments in the branches that were taken
    std::vector<std::string> extensions;
    int desktopVersion = 0; // 0 for WebGL, or where there is no #version
};

// Which of a sketch's passes to read.
struct PassChoice {
    std::vector<Section> sections; // of the source's text, the pass's own last; none for the whole of it
    std::string macro;             // to define first

    [[nodiscard]] const Section* own() const { return sections.empty() ? nullptr : &sections.back(); }
};

// Resolves includes, conditions and macros. A Shadertoy sketch gains its main().
// Throws SourceError, and leaves in `result` the files read so far. Any that it holds already keep their places.
void preprocess(const Source& source, Preprocessed& result, const PassChoice& choice = {});

} // namespace glsl
