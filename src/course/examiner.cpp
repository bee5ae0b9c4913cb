#include "course/examiner.hpp"

#include "analysis/statistics.hpp"

namespace course {
namespace {

// The check moves the sliders, so a fault may not show in the reader's own picture.
[[noreturn]] void giveUp(const Shot& shot, const base::Message& why) {
    std::string values;
    for (const auto& [name, value] : shot.values)
        values += base::format("{}`{} = {}`", values.empty() ? "" : ", ", name, value);
    throw Unmeasurable(values.empty() ? why : base::message("{} The check had set {}.", why, values));
}

base::View viewOf(const Check& check, const Shot& shot) {
    const glm::dvec2 origin = glm::dvec2(check.size) * (1 - check.zoom) / 2.0;
    return {.framing{check.size, origin, check.zoom}, .moment{.time = shot.time}};
}

} // namespace

render::Request Examiner::requestFor(const Check& check, const Shot& shot) const {
    render::Request request = readers_;
    request.view = viewOf(check, shot);
    request.history = {};
    request.baking = glsl::Baking::Switches; // one program then serves every check
    if (!request.shader->isValid())
        throw render::SketchFailure(request.shader->diagnostics);
    for (const auto& [name, value] : shot.values)
        if (findParameter(request.shader->parameters, name) == nullptr)
            throw Unmeasurable(base::message("The check moves a slider called `{}`, and your sketch has none.", name));
    sketch::assignValues(*request.shader, shot.values, request.values);
    return request;
}

const image::Field& Examiner::draw(const render::Request& request, const Shot& shot) {
    for (const auto& [earlier, field] : drawn_)
        if (earlier == request)
            return field;
    image::Field field = renderer_.field(request, {}, budget_);
    const analysis::Statistics statistics = analysis::statisticsOf(field);
    if (statistics.finite() < statistics.pixels)
        giveUp(
            shot,
            base::message(
                "Some pixels are not numbers. Look for a division by zero, or `pow` or `sqrt` of a negative value."));
    if (statistics.flat)
        giveUp(shot, base::message(
                         "The picture is flat: every pixel has the same value, so there is no pattern to measure."));
    return drawn_.emplace_back(request, std::move(field)).second;
}

const image::Field& Examiner::fieldAtCorners(const Check& check) {
    render::Request request = requestFor(check, check.shot);
    request.view.framing.origin -= 0.5 - 1.0 / 256; // a hair inside the cell, which rounding must not leave
    return draw(request, check.shot);
}

image::Field Examiner::supersampledField(const Check& check) {
    render::Request request = requestFor(check, check.shot);
    request.view.samples = 4;
    return renderer_.field(request, {}, budget_);
}

image::Picture Examiner::color(const Check& check) {
    return renderer_.color(requestFor(check, check.shot), {}, budget_);
}

image::Picture Examiner::colorOfFormula(const Check& check) {
    render::Request request(
        glsl::analyze({"formula", "uniform vec2 u_resolution; uniform float u_time; out vec4 color; void main() {"
                                  " vec2 p = gl_FragCoord.xy / u_resolution.y; color = vec4(vec3(" +
                                      check.formula + "), 1.0); }"}));
    request.view = viewOf(check, check.shot);
    return renderer_.color(request, {}, budget_);
}

} // namespace course
