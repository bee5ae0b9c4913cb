#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "worker/remote_renderer.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace cli {
namespace {

using Json = nlohmann::ordered_json;

std::string asText(double number, glsl::Scalar scalar) {
    if (scalar == glsl::Scalar::Bool)
        return number != 0 ? "true" : "false";
    return std::isfinite(number) ? base::formatNumber(number)
           : std::isnan(number)  ? "NaN"
           : number > 0          ? "Infinity"
                                 : "-Infinity";
}

// JSON has no number for what is not finite, so that is a string.
Json asJson(double number, glsl::Scalar scalar) {
    if (scalar != glsl::Scalar::Float)
        return static_cast<std::int64_t>(number);
    return std::isfinite(number) ? Json(*base::parseNumber(base::formatNumber(number))) : Json(asText(number, scalar));
}

void printJson(const render::Series& series) {
    Json values = Json::array();
    for (const render::Numbers& numbers : series.first) {
        values.push_back(Json::array());
        for (const double number : std::span(numbers).first(series.type.size))
            values.back().push_back(asJson(number, series.type.scalar));
    }
    printLine(Json{{"type", series.type.name()}, {"values", values}}.dump());
}

void printTurns(const render::Series& series, const glsl::Watch& watch) {
    printLine(base::format("{} {}, after line {}", series.type.name(), watch.name, watch.line));
    int turn = 0;
    for (const render::Numbers& numbers : series.first) {
        std::string line = base::format("{:>5}", ++turn);
        for (const double number : std::span(numbers).first(series.type.size))
            line += base::format("  {:>14}", asText(number, series.type.scalar));
        printLine(line);
    }
    if (series.count == 0)
        printLine("never reached at this pixel");
}

} // namespace

int inspectCommand(const Arguments& arguments) {
    const glsl::Watch watch = parseWatch(arguments.sketches[1]);
    const sketch::Loaded loaded = sketch::loadSketch(arguments.sketches[0]);
    render::Request request = requestFrom(arguments, loaded, loaded.recipe ? loaded.recipe->view : base::View());
    request.inspection.watches = {watch};
    const glm::ivec2 pixel = pixelOption(arguments, request.view.framing.size);

    worker::RemoteRenderer renderer;
    prepare(renderer, request, loaded, glsl::Output::Color);
    const int count = renderer.trace(request, pixel, 0).front().count;
    if (count > base::limits::tracedTurns)
        base::fail("line {} runs {} times for this pixel; the limit is {}", watch.line, count,
                   base::limits::tracedTurns);
    const render::Series series = renderer.trace(request, pixel, count).front();
    if (arguments.has("json"))
        printJson(series);
    else
        printTurns(series, watch);
    return 0;
}

} // namespace cli
