#pragma once

#include "glsl/roles.hpp"
#include "glsl/watch.hpp"

#include <algorithm>
#include <glm/vec2.hpp>
#include <optional>

namespace ui {

struct Lab {
    enum class Page : std::uint8_t { Octaves, Histogram, Spectrum, Probe, Compare };
    static constexpr std::array<std::string_view, 5> pageNames{"octaves", "histogram", "spectrum", "probe", "compare"};
    // The first page, for a name that none has.
    static Page pageNamed(std::string_view name) {
        return static_cast<Page>((std::ranges::find(pageNames, name) - pageNames.begin()) % std::ssize(pageNames));
    }
    // What the live picture is compared with.
    enum class Reference : std::uint8_t { None, Pinned, Filtered, Supersampled };

    static constexpr double runSeconds = 1; // for which buffers that remember are run with each count of octaves

    Page page = Page::Octaves;
    glsl::RoleChoices roles;
    int enlargedOctave = 0;
    double threshold = 0.5;
    bool showThreshold = false;
    bool showNaNs = false;
    glm::dvec2 probe{0.5, 0.5}; // as fractions of the picture's size
    Reference reference = Reference::None;
    bool showDifference = false;
    double boost = 4;
    double wipe = 0.5;
};

// What is looked at inside the shader.
struct Inside {
    std::optional<glsl::Watch> watch; // its line is one of the text as it is now
    int turn = 0;                     // as in render::Inspection
    int component = -1;
    std::optional<glm::dvec2> pin; // in the sketch's coordinates, as fractions of its resolution
};

struct Variations {
    bool open = false;
    double strength = 0.4;
    unsigned round = 0; // another gives other pictures
};

// What the user has chosen in the window, apart from what a document or the settings hold.
struct Choices {
    bool playing = true;
    bool tiled = false;
    bool pictureOnly = false;
    bool presenting = false;
    bool presentsCode = false;
    bool exportOpen = false;
    bool courseOpen = false;
    bool readingStep = false; // the course shows a step, not its contents
    bool labOpen = false;
    Lab lab;
    Inside inside;
    Variations variations;
    std::string focusedControl; // the id of the one that the arrow keys step
};

} // namespace ui
