#include "cli/options.hpp"

#include <cmath>

#include "glsl/roles.hpp"
#include "sketch/presets.hpp"

namespace cli {
namespace {

std::optional<std::vector<double>> numbersOption(const Arguments& arguments, std::string_view name, std::size_t count,
                                                 std::string_view example, char separator = ',') {
    const auto text = arguments.last(name);
    if (!text)
        return std::nullopt;
    const std::string plain = base::replaceAll(base::lowercase(*text), "×", "x");
    const auto parts = base::split(plain, separator);
    std::vector<double> numbers;
    for (const std::string_view part : parts)
        if (const auto number = base::parseNumber(part))
            numbers.push_back(*number);
    if (parts.size() != count || numbers.size() != count)
        base::refuse("--{} takes a value like {}, not '{}'", name, example, *text);
    return numbers;
}

void readNumber(const Arguments& arguments, std::string_view name, double& target) {
    if (const auto numbers = numbersOption(arguments, name, 1, "1.5"))
        target = numbers->front();
}

int wholeNumber(double number, std::string_view option) {
    if (number != std::floor(number))
        base::refuse("--{} takes whole numbers, not {}", option, number);
    return static_cast<int>(std::clamp(number, -2147483647.0, 2147483647.0));
}

std::pair<std::string, std::string> splitAssignment(std::string_view text, std::string_view option) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        base::refuse("--{} takes NAME=VALUE, not '{}'", option, text);
    return {std::string(base::trim(text.substr(0, equals))), std::string(text.substr(equals + 1))};
}

} // namespace

std::optional<std::size_t> choiceOption(const Arguments& arguments, std::string_view name,
                                        std::span<const std::string_view> choices) {
    const auto text = arguments.last(name);
    if (!text)
        return std::nullopt;
    const auto found = std::ranges::find(choices, base::replaceAll(base::lowercase(*text), "colour", "color"));
    if (found == choices.end())
        base::refuse("--{} takes {}, not '{}'", name,
                     base::join(std::vector<std::string>(choices.begin(), choices.end()), " or "), *text);
    return found - choices.begin();
}

std::optional<int> wholeOption(const Arguments& arguments, std::string_view name) {
    const auto numbers = numbersOption(arguments, name, 1, "4");
    return numbers ? wholeNumber(numbers->front(), name) : std::optional<int>();
}

std::optional<std::string> languageOption(const Arguments& arguments) {
    constexpr auto languages = std::to_array<std::string_view>({"en", "zh"});
    const auto index = choiceOption(arguments, "lang", languages);
    return index ? std::optional<std::string>(languages[*index]) : std::nullopt;
}

const exports::Engine* engineOption(const Arguments& arguments) {
    std::vector<std::string_view> names;
    std::ranges::transform(exports::engines(), std::back_inserter(names), &exports::Engine::name);
    const auto index = choiceOption(arguments, "engine", names);
    return index ? &exports::engines()[*index] : nullptr;
}

std::vector<base::Path> includeFolders(const Arguments& arguments) {
    const auto folders = arguments.all("include");
    return {folders.begin(), folders.end()};
}

int loopLimitOption(const Arguments& arguments, int otherwise) {
    const int limit = wholeOption(arguments, "loop-limit").value_or(otherwise);
    if (limit < 0 || limit > 2000000000)
        base::refuse("--loop-limit takes 0 for none, or a limit up to 2000000000");
    return limit;
}

sketch::Assignments assignmentOptions(const Arguments& arguments, const sketch::Loaded& loaded) {
    sketch::Assignments assignments;
    if (const auto name = arguments.last("preset")) {
        const std::vector<sketch::Preset> presets = sketch::presetsOf(loaded.source.text, loaded.scene);
        if (presets.empty())
            base::refuse("{} has no presets; one is a line such as: {}", loaded.source.name,
                         "//! preset \"Rough\" u_gain = 0.7; u_octaves = 8");
        std::vector<std::string> names;
        std::ranges::transform(presets, std::back_inserter(names), &sketch::Preset::name);
        const auto found = std::ranges::find(names, base::lowercase(base::trim(*name)), base::lowercase);
        if (found == names.end())
            base::refuse("{} has no preset '{}'; it has: {}", loaded.source.name, *name, base::join(names, ", "));
        const sketch::Preset& preset = presets[found - names.begin()];
        if (preset.problem)
            throw base::UsageError(*preset.problem);
        assignments = preset.values;
    }
    for (const std::string& text : arguments.all("set"))
        assignments.push_back(splitAssignment(text, "set"));
    if (const auto age = numbersOption(arguments, "erode", 1, "1")) {
        if (age->front() < 0 || age->front() > base::limits::erosionAge)
            base::refuse("--erode takes an age from 0, for none, to {}; 1 is mature", base::limits::erosionAge);
        assignments.emplace_back(glsl::role::age, base::formatNumber(age->front()));
    }
    for (const std::string& text : arguments.all("texture")) {
        const auto [name, file] = splitAssignment(text, "texture");
        assignments.emplace_back(name,
                                 !glsl::Value{{}, file}.namesFile() ? file : std::filesystem::absolute(file).string());
    }
    return assignments;
}

glsl::Watch parseWatch(std::string_view text) {
    const std::size_t at = text.find('@');
    const std::string_view place = at == std::string_view::npos ? "" : text.substr(at + 1);
    const std::size_t number = place.rfind(':') + 1;
    const double line = base::parseNumber(place.substr(number)).value_or(0);
    if (at == std::string_view::npos && !base::trim(text).empty())
        return {std::string(base::trim(text))};
    if (at == 0 || line < 1 || line > 1e9 || line != std::floor(line))
        base::refuse("a variable is named as NAME@LINE, such as sum@40, not '{}'", text);
    return {std::string(base::trim(text.substr(0, at))), static_cast<int>(line),
            std::string(base::trim(place.substr(0, number > 0 ? number - 1 : 0)))};
}

render::Inspection inspectionOptions(const Arguments& arguments) {
    const auto shown = arguments.last("show");
    const auto turn = wholeOption(arguments, "turn");
    if (turn && !shown)
        base::refuse("--turn needs --show NAME@LINE");
    if (turn && *turn < 1)
        base::refuse("--turn counts from 1");
    if (shown && base::lowercase(arguments.last("view").value_or("")) == "3d")
        base::refuse("a variable is shown flat, not in the 3D view");
    return shown ? render::Inspection{{parseWatch(*shown)}, turn.value_or(0)} : render::Inspection();
}

glm::ivec2 pixelOption(const Arguments& arguments, glm::ivec2 size) {
    const auto numbers = numbersOption(arguments, "pixel", 2, "10,20");
    if (!numbers)
        base::refuse("name the pixel with --pixel X,Y, counted from the bottom left");
    const glm::ivec2 pixel(wholeNumber((*numbers)[0], "pixel"), wholeNumber((*numbers)[1], "pixel"));
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= size.x || pixel.y >= size.y)
        base::refuse("the pixel {},{} is outside the picture, which is {}x{}", pixel.x, pixel.y, size.x, size.y);
    return pixel;
}

std::optional<glm::ivec2> gridOption(const Arguments& arguments, std::string_view name) {
    const auto counts = numbersOption(arguments, name, 2, "2x2", 'x');
    return counts ? glm::ivec2(wholeNumber((*counts)[0], name), wholeNumber((*counts)[1], name))
                  : std::optional<glm::ivec2>();
}

std::vector<std::string> listOption(const Arguments& arguments, std::string_view name, bool joinsRepeats) {
    const std::string text = base::replaceAll(
        joinsRepeats ? base::join(arguments.all(name), ",") : arguments.last(name).value_or(""), "，", ",");
    std::vector<std::string> items;
    if (arguments.has(name))
        for (const std::string_view item : base::split(text, ','))
            items.emplace_back(base::trim(item));
    return items;
}

void applyMetresOption(const Arguments& arguments, base::View& view, exports::ExportSettings& settings) {
    const auto metres =
        numbersOption(arguments, "metres", listOption(arguments, "metres").size() == 1 ? 1 : 2, "4000,900");
    if (!metres)
        return;
    if (std::ranges::min(*metres) <= 0)
        base::refuse("--metres takes sizes above 0");
    settings.metres = metres->front();
    if (metres->size() == 1)
        return;
    if (arguments.has("relief"))
        base::refuse("give the height by --relief or by --metres, not both");
    view.relief = metres->back() / (metresPerPixel(view.framing, settings) * view.framing.resolution().y);
}

void applyViewOptions(const Arguments& arguments, base::View& view, glm::ivec2 tiles) {
    glm::ivec2 size = exports::sizeOfTile(view.framing, tiles);
    if (const auto sides = numbersOption(arguments, "size", 2, "1920x1080", 'x'))
        size = {wholeNumber((*sides)[0], "size"), wholeNumber((*sides)[1], "size")};
    const bool sharedEdge = arguments.isOn("shared-edge", view.framing.sharedEdge);
    exports::reframe(view.framing, exports::sizeOfWhole(size, tiles, sharedEdge), sharedEdge);
    if (const auto origin = numbersOption(arguments, "origin", 2, "512,-0.5"))
        view.framing.origin = {(*origin)[0], (*origin)[1]};
    readNumber(arguments, "zoom", view.framing.zoom);
    readNumber(arguments, "time", view.moment.time);
    readNumber(arguments, "fps", view.moment.fps);
    readNumber(arguments, "loop", view.moment.loop);
    readNumber(arguments, "relief", view.relief);
    readNumber(arguments, "water", view.terrain.waterLevel);
    view.terrain.water = view.terrain.water || arguments.has("water");
    view.keepAlpha = arguments.isOn("alpha", view.keepAlpha);
    view.samples = wholeOption(arguments, "samples").value_or(view.samples);
    if (const auto look = choiceOption(arguments, "look", std::span(base::Terrain::lookNames).subspan(1))) {
        view.terrain.look = static_cast<base::Terrain::Look>(*look + 1);
        view.in3d = true;
    }
    if (const auto choice = choiceOption(arguments, "view", std::to_array<std::string_view>({"2d", "3d"})))
        view.in3d = *choice == 1;
    base::Terrain& terrain = view.terrain;
    if (const auto camera = numbersOption(arguments, "camera", 3, "25,34,1"))
        std::tie(terrain.yaw, terrain.pitch, terrain.distance) = std::tuple((*camera)[0], (*camera)[1], (*camera)[2]);
    if (const auto sun = numbersOption(arguments, "sun", 2, "295,32"))
        std::tie(terrain.sunAzimuth, terrain.sunElevation) = std::pair((*sun)[0], (*sun)[1]);
    exports::checkView(view);
}

render::Request requestFrom(const Arguments& arguments, const sketch::Loaded& loaded, const base::View& defaults,
                            glm::ivec2 tiles) {
    render::Request request(nullptr, loaded.recipe ? loaded.recipe->setup() : render::Setup());
    request.view = defaults;
    applyViewOptions(arguments, request.view, tiles);
    request.loopLimit = loopLimitOption(arguments, request.loopLimit);
    const sketch::Assignments assignments = assignmentOptions(arguments, loaded);
    glsl::Source source = loaded.source;
    source.text = sketch::textFor(source.text, assignments);
    source.includeFolders = includeFolders(arguments);
    request.shader = glsl::analyze(source);
    if (!request.shader->isValid())
        throw render::SketchFailure(sketch::blameExpression(*request.shader, loaded, request.shader->diagnostics));

    for (const glsl::Parameter& parameter : request.shader->parameters)
        if (request.values.contains(parameter.name) && !parameter.accepts(request.values.at(parameter.name)))
            base::fail("the sketch in {} is damaged", source.name);
    sketch::assignValues(*request.shader, assignments, request.values);
    if (loaded.scene != nullptr)
        glsl::refuseUnworkable(request.values);
    if (const auto gain = request.values.find(glsl::findRoles(request.shader->parameters).gain);
        loaded.scene != nullptr && gain != request.values.end() && gain->second.scalar() < 0) {
        source.text = sketch::forNegativeGain(source.text);
        request.shader = glsl::analyze(source);
    }
    // What a PNG kept of its buffers is of its own size and rate.
    if (const base::View& view = request.view;
        loaded.recipe && (view.framing.resolution() != loaded.recipe->view.framing.resolution() ||
                          view.moment.fps != loaded.recipe->view.moment.fps))
        request.history = {};
    request.inspection = inspectionOptions(arguments);
    request.view.in3d = request.view.in3d && !request.inspects();
    return request;
}

} // namespace cli
