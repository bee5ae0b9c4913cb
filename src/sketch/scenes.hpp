#pragma once

#include "sketch/assignments.hpp"

namespace sketch {

struct Preset {
    std::string name;
    Assignments values;
    bool isOwn = false;                   // it is in the sketch's text
    std::optional<base::Message> problem; // why it cannot be used
};

// A small edit offered as a button. Each of the two texts stands at most once in the scene.
struct Tweak {
    std::string name;
    std::string find;
    std::string replace;
};

struct Scene {
    std::string name;
    std::string title;
    std::string summary;
    std::string group; // its heading in the gallery
    std::string_view source;
    std::vector<Preset> presets;
    std::vector<Tweak> tweaks;
};

// From assets/scenes/, in order. The gallery keeps that order within each group.
const std::vector<Scene>& scenes();
const Scene* findScene(std::string_view name);

// The scenes divide by the sum of their amplitudes, which reads like the formula but fails for a gain below 0. This
// is a scene's text with the division that keeps such a field in 0..1.
std::string forNegativeGain(std::string_view text);

} // namespace sketch
