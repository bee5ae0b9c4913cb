#include "analysis/measuring.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"

#include <nlohmann/json.hpp>

namespace cli {
namespace {

using Json = nlohmann::ordered_json;

glsl::RoleChoices roleOptions(const Arguments& arguments, const glsl::Shader& shader) {
    std::vector<std::string> candidates;
    for (const glsl::Parameter& parameter : shader.parameters)
        if (glsl::canTakeRole(parameter))
            candidates.push_back(parameter.name);
    glsl::RoleChoices choices;
    for (const std::string& text : arguments.all("role")) {
        const auto parts = base::split(text, '=');
        const auto* role = parts.size() == 2 ? std::ranges::find(glsl::roleNames, parts[0]) : glsl::roleNames.end();
        if (role == glsl::roleNames.end())
            base::refuse("--role takes octaves, scale, gain or lacunarity, then =NAME, not '{}'", text);
        const std::string name(parts[1]);
        if (!name.empty() && !std::ranges::contains(candidates, name))
            throw base::UsageError(
                candidates.empty() ? base::message("the sketch has no number parameter called {}", name)
                                   : base::message("the sketch has no number parameter called {}; the nearest is {}",
                                                   name, base::nearestName(name, candidates)));
        choices[static_cast<glsl::Role>(role - glsl::roleNames.begin())] = name;
    }
    return choices;
}

template <class Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json toJson(const analysis::Statistics& statistics) {
    const auto figure = [&](double value) { return statistics.finite() > 0 ? Json(value) : Json(); };
    Json json;
    json["min"] = figure(statistics.min);
    json["max"] = figure(statistics.max);
    json["mean"] = figure(statistics.mean);
    json["std"] = figure(statistics.std);
    json["nan_pixels"] = statistics.notNumbers;
    json["infinite_pixels"] = statistics.infinities;
    json["flat"] = statistics.flat;
    return json;
}

Json toJson(const analysis::Octave& row) {
    Json json;
    json["octave"] = row.octave;
    json["cell_px"] = orNull(row.cellPixels);
    json["std"] = row.std;
    json["variance_share"] = row.varianceShare;
    json["slope_share"] = row.slopeShare;
    json["changed_share"] = row.changedShare;
    json["alias_share"] = orNull(row.aliasShare);
    json["ms"] = row.ms;
    json["theory_variance_share"] = orNull(row.theoryVarianceShare);
    json["theory_slope_share"] = orNull(row.theorySlopeShare);
    return json;
}

Json toJson(const analysis::SeamError& error) {
    return {{"max", error.largest}, {"rms", error.rms()}};
}

Json toJson(const analysis::Report& report) {
    Json json;
    json["field"] = toJson(report.statistics);
    json["nyquist_octaves"] = orNull(report.nyquistOctaves);
    json["visible_octaves"] = orNull(report.visibleOctaves);
    json["useful_octaves"] = report.usefulOctaves;
    json["octaves"] = Json::array();
    for (const analysis::Octave& row : report.octaves)
        json["octaves"].push_back(toJson(row));
    json["additive"] = orNull(report.additive);
    json["spectrum_slope"] = report.spectrum.fit ? Json(report.spectrum.fit->slope) : Json();
    json["measured_size"] = Json::array({report.field->width(), report.field->height()});
    json["alias_coverage"] = report.aliasCoverage;
    json["color_octaves"] = orNull(report.advice.forColor);
    json["lighting_octaves"] = orNull(report.advice.forLighting);
    json["advice"] = Json::array();
    for (const base::Message& sentence : report.advice.sentences)
        json["advice"].push_back(sentence.english());
    return json;
}

// Three significant digits, as far as a column of five decimals can hold them.
std::string figure(std::optional<double> value, double factor = 1) {
    if (!value)
        return "-";
    const double shown = *value * factor;
    const double decimals = shown > 0 ? std::clamp(2 - std::floor(std::log10(shown)), 0.0, 5.0) : 0;
    return base::format("{:.{}f}", shown, static_cast<int>(decimals));
}

void printSummary(const analysis::Report& report) {
    const analysis::Statistics& field = report.statistics;
    if (report.field->size() != report.pictureSize)
        printLine(base::format("region    the middle {}x{} pixels", report.field->width(), report.field->height()));
    if (field.finite() > 0)
        printLine(base::format("field     min {:.4g}, max {:.4g}, mean {:.4g}, std {:.4g}", field.min, field.max,
                               field.mean, field.std));
    if (const auto& fit = report.spectrum.fit)
        printLine(base::format("spectrum  slope {:.2f}, from {:.4g} to {:.4g} cycles per picture height", fit->slope,
                               fit->low, fit->high));
    if (!report.octaves.empty())
        printLine(base::format("octaves   {} visible; {} with 1% of the variance; Nyquist limit {}",
                               *report.visibleOctaves, report.usefulOctaves,
                               report.nyquistOctaves ? std::to_string(*report.nyquistOctaves) : "unknown"));
}

void printTable(const analysis::Report& report) {
    const auto printRow = [](const auto&... cells) {
        printLine(base::format("{:>6} {:>8} {:>8} {:>11} {:>9} {:>9} {:>9} {:>9} {:>7} {:>10}", cells...));
    };
    printLine("");
    printRow("octave", "cell px", "std", "variance %", "(theory)", "slope %", "(theory)", "alias %", "ms", "changed %");
    for (const analysis::Octave& row : report.octaves)
        printRow(row.octave, figure(row.cellPixels), figure(row.std), figure(row.varianceShare, 100),
                 figure(row.theoryVarianceShare, 100), figure(row.slopeShare, 100), figure(row.theorySlopeShare, 100),
                 figure(row.aliasShare, 100), figure(row.ms), figure(row.changedShare, 100));
}

} // namespace

int analyzeCommand(const Arguments& arguments) {
    const sketch::Loaded loaded = sketch::loadSketch(arguments.sketches[0]);
    const base::View defaults = loaded.recipe ? loaded.recipe->view : base::View{.framing = {.size = {512, 512}}};
    render::Request request = requestFrom(arguments, loaded, defaults);
    request.baking = glsl::Baking::Switches; // the program that measuring uses, so that there is one compile
    const glsl::Roles roles = glsl::findRoles(request.shader->parameters, roleOptions(arguments, *request.shader));

    worker::RemoteRenderer renderer;
    prepare(renderer, request, loaded, glsl::Output::Field);
    warnOfBlankness(renderer, request, glsl::Output::Field);
    if (request.shader->remembers() && !arguments.has("time") && !loaded.recipe)
        printWarning(base::message(
            "this is frame {} of a sketch whose frames build on one another; choose a later one with --time", 0));
    const analysis::Report report = analysis::measure(renderer, request, roles, {.pictures = false});
    std::optional<analysis::Seam> seam;
    if (arguments.has("seam"))
        seam = analysis::measureSeam(renderer, request);

    if (arguments.has("json")) {
        Json json = toJson(report);
        if (seam)
            json["seam"] = {
                {"seamless", seam->isSeamless()}, {"field", toJson(seam->field)}, {"color", toJson(seam->color)}};
        printLine(json.dump(2));
        return 0;
    }
    printSummary(report);
    if (seam)
        printLine(base::format("seam      {}: largest error {:.3g} in the field, {:.3g} in colour",
                               seam->isSeamless() ? "tiles" : "does not tile", seam->field.largest,
                               seam->color.largest));
    if (!report.octaves.empty())
        printTable(report);
    printLine("");
    for (const base::Message& sentence : report.advice.sentences)
        printLine(sentence.english());
    return 0;
}

} // namespace cli
