#pragma once

#include "base/limits.hpp"
#include "glsl/loop_guard.hpp"
#include "glsl/shader.hpp"
#include "glsl/watch.hpp"

namespace glsl {

enum class Output : std::uint8_t { Color, Field };

// How many parameters are compiled in as constants. More is faster to draw, but must be compiled again on a change.
enum class Baking : std::uint8_t {
    Live,     // as the next, and the numbers that are being edited in the code are uniforms too
    Switches, // checkboxes and lists: every slider can be dragged without a compile
    Integers, // whole-number sliders too, so that the driver can unroll the octaves
    Detail,   // and what decides which octaves are filtered out, so that it can drop them: see render::fullestBaking()
};

// One program that can be made from a shader.
struct Variant {
    Output output = Output::Color;
    int loopLimit = base::limits::loopTurns;
    std::map<std::string, std::string> constants; // by GLSL name, as literals
    KnownValues known;
    std::vector<Watch> watches; // with any, the program writes their values and not its output
    bool snapsToTexels = false; // for watches in a buffer, which has fbmlab_texels to each pixel of the picture
    std::string map;            // the `out float` that is written in the field's place
    bool loops = false;         // without a loop length, the code for one is compiled out
    bool hasLiveNumbers = false;
    int splitTurns = 0; // see splitFilteredLoops()
    bool operator==(const Variant& other) const {
        return output == other.output && map == other.map && loopLimit == other.loopLimit &&
               constants == other.constants && known.atMost == other.known.atMost && watches == other.watches &&
               snapsToTexels == other.snapsToTexels && loops == other.loops && hasLiveNumbers == other.hasLiveNumbers &&
               splitTurns == other.splitTurns;
    }
};

Variant chooseVariant(const Shader& shader, const Values& values, Baking baking, Output output, int loopLimit);

// Where each token of the prepared source came from. Drivers disagree about #line, so none is used.
class LineMap {
public:
    void add(int line, int column, Location from) { entries_.push_back({{line, column}, from}); }
    // Column 0 means unknown. Generated lines map to the nearest line of the user's.
    [[nodiscard]] Location find(int line, int column) const;
    // For the same tokens, once the user's text has moved them.
    [[nodiscard]] LineMap pointingAs(const LineMap& newer) const;

private:
    std::vector<std::pair<std::pair<int, int>, Location>> entries_;
};

// ASCII source for the driver. It writes the colour or the field to output 0 and, if any loop is guarded, the number
// of a runaway loop to output 1. A pixel's coordinate is (pixel + fbmlab_tile + fbmlab_offset) * fbmlab_step +
// fbmlab_base, where the first sum is of integers, so that tiles agree to the last bit.
struct Prepared {
    std::string text;
    LineMap lines;
    std::vector<Location> guardedLoops;
    std::vector<Type> watchedTypes;
};

// Throws base::UsageError for a watch that cannot be met.
Prepared prepare(const Shader& shader, const Variant& variant);

// Ever longer beginnings of a long prepared source, each closed so that it parses, and ending in an error so that a
// driver goes no further than its messages. None for a short source.
std::vector<std::string> brokenOpenings(std::string_view prepared);

// All that prepare() writes around the code, for the plainest variant.
std::string surroundingsOf(const Shader& shader);

// The statements that run the sketch once fbmlab_coord and fbmlab_size are set.
std::string sketchCalls(const Shader& shader);

} // namespace glsl
