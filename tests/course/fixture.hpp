#pragma once

#include "course/lessons.hpp"
#include "render/request.hpp"

const course::Course& builtInCourse();
std::vector<course::Step> allSteps();
course::Step stepCalled(std::string_view title);

// What the reader is told is still off; empty once every check passes.
std::string complaints(const course::Exercise& exercise, const render::Request& request);
std::string complaints(const course::Exercise& exercise, const std::string& text);

// An edit that a reader might make to a starter, and a piece of what they should be told; "" if it is a fair fix.
struct Attempt {
    std::vector<std::pair<std::string, std::string>> edits;
    std::string told;
};

void expectVerdicts(std::string_view title, const std::vector<Attempt>& attempts, bool fromSolution = false);
