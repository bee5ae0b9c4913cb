#pragma once

#include "dialects/standalone.hpp"

namespace dialects {

struct Tab {
    std::string name;
    std::string code;    // its comments say what each channel reads
    std::string ownName; // in the sketch, where the site has another name for it
};

struct Tabs {
    std::vector<Tab> tabs;
    std::string whole; // all of them, as a sketch
    std::vector<base::Message> warnings;
};

// Standalone code for each pass. A sketch that is already in Shadertoy's own terms keeps its text for that site.
Tabs tabsOf(const glsl::Shader& shader, const Settings& settings, Dialect dialect);

} // namespace dialects
