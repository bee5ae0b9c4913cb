#pragma once

#include "render/request.hpp"

namespace sharing {

constexpr glm::ivec2 size{96, 54};
constexpr double moment = 1.5;

struct Sample {
    std::string name;
    render::Request request;
};

// Every scene of one pass, with no erosion, and sketches that use what the other languages lack.
std::vector<Sample> samples();
render::Request requestFor(const std::string& text);
// How much mismatch is fair in another driver, which may take derivatives from other neighbours.
double allowance(const glsl::Shader& shader);
// The share of pixels that differ by more than a few levels.
double mismatch(const image::Picture& one, const image::Picture& other);

} // namespace sharing
