#include "cli/arguments.hpp"

#include "base/failure.hpp"
#include "base/files.hpp"
#include "sketch/scenes.hpp"

#include <CLI/CLI.hpp>

namespace cli {
namespace {

struct Option {
    std::string_view names;
    std::string_view value; // empty for a flag
    std::string_view commands;
    std::string_view help;
};

constexpr auto options = std::to_array<Option>({
    {"-o,--output", "FILE", "render", ".png, .r16, .raw, .exr, .mp4, .webm, .gif, .html, or numbered: f%04d.png"},
    {"--set", "NAME=VALUE", "window render analyze check list glsl inspect", "A parameter; repeatable"},
    {"--preset", "NAME", "window render analyze glsl inspect", "One of the sketch's presets"},
    {"--texture", "NAME=FILE", "window render analyze inspect", "An image for a sampler; repeatable"},
    {"-I,--include", "DIR", "window render analyze check list glsl inspect grade", "An include folder; repeatable"},
    {"--size", "WxH", "render analyze inspect glsl", "Pixels (1920x1080; analyze: 512x512)"},
    {"--time", "S", "window render analyze inspect", "Seconds (0); buffers run every frame up to then"},
    {"--origin", "X,Y", "render analyze inspect", "Added to every pixel coordinate (0,0)"},
    {"--zoom", "Z", "window render analyze inspect", "Magnifies about the centre (1)"},
    {"--shared-edge", "", "render analyze inspect", "The last row and column are the next tile's first"},
    {"--no-shared-edge", "", "render analyze inspect", "Turns that off, where a PNG or an engine has it on"},
    {"--samples", "N", "render analyze", "NxN supersampling (1)"},
    {"--map", "NAME,...", "render",
     "What to write (color): height, normal, slope, curvature, ao, flow, sediment, hollows, or an out float; several need {map} in the name"},
    {"--pack", "R,G,B[,A]", "render", "Those maps, or numbers, in the channels of one PNG"},
    {"--tiles", "NxM", "render", "Cuts the picture into tiles of --size each; put {x} and {y} in the name"},
    {"--metres,--meters", "WIDTH[,HEIGHT]", "render", "The whole land's width, and the height of a field of 1"},
    {"--erode", "AGE", "window render analyze inspect", "Has rivers cut the field: 0 is none, and 1 is mature"},
    {"--show", "NAME@LINE", "window render",
     "That variable, after that line, as the picture; or a map or a buffer, by its name"},
    {"--turn", "K", "window render", "With --show: the Kth time that the line runs (the last)"},
    {"--pixel", "X,Y", "inspect", "The pixel, counted from the bottom left"},
    {"--normal-y", "up|down", "render", "OpenGL or DirectX normals (up)"},
    {"--relief", "R", "window render analyze",
     "The height of a field of 1, as a fraction of the picture's height (0.2)"},
    {"--view", "2d|3d", "window render analyze", "The flat picture or the terrain (2d)"},
    {"--look", "diorama|landscape", "window render analyze",
     "The 3D view's look (eroded land: landscape); implies --view 3d"},
    {"--camera", "YAW,PITCH,DISTANCE", "window render analyze", "The 3D camera (25,34,1)"},
    {"--sun", "AZIMUTH,ELEVATION", "window render analyze", "The 3D sun, in degrees (295,32)"},
    {"--water", "LEVEL", "window render analyze", "Floods the 3D view to this value of the field"},
    {"--flip-y", "", "render", "Rows bottom to top"},
    {"--no-flip-y", "", "render", "Turns that off, where a PNG or an engine has it on"},
    {"--engine", "unity|unreal|godot|blender", "render", "That engine's defaults"},
    {"--frames", "N", "render", "An animation's length (1, or one loop)"},
    {"--loop", "SECONDS", "window render analyze inspect glsl", "The picture repeats after that time; 0 for no loop"},
    {"--sheet", "CxR", "render",
     "That many frames of --size each in one image, from the top left; with --loop, one loop"},
    {"--fps", "F", "render analyze inspect", "Frames a second (30)"},
    {"--alpha", "", "render", "Keep the shader's alpha"},
    {"--no-alpha", "", "render", "Turns that off, where a PNG has it on"},
    {"--no-source", "", "render", "Leave the sketch out of the PNG"},
    {"--loop-limit", "N", "window render analyze check inspect", "Loop turns a pixel; 0 for no limit (60000)"},
    {"--json", "", "analyze inspect", "Print JSON"},
    {"--driver", "", "check", "Also print the driver's own words for each error"},
    {"--role", "ROLE=NAME", "analyze", "The parameter that is the octaves, scale, gain or lacunarity; repeatable"},
    {"--seam", "", "analyze", "Also measure how well the picture tiles"},
    {"--dialect", "es300|shadertoy|godot|hlsl", "glsl", "What the code is for (es300); hlsl for Unity and Unreal"},
    {"--live", "", "glsl", "Keeps the parameters as uniforms, as the engines' dialects always do"},
    {"--pass", "NAME", "glsl", "Only that tab of a sketch with buffers"},
    {"--step", "N", "grade", "The exercise's step, from 1 (the only exercise)"},
    {"--timeout", "S", "grade", "Seconds that one file may take (6)"},
    {"--lang", "en|zh", "window grade check render",
     "The language (the window: the locale's; a page: the browser's; commands: en)"},
    {"--screenshot-dir", "DIR", "window", "Where F12 saves"},
    {"--report", "FILE", "window", "Log the window's state as JSON lines, for tests and benchmarks"},
});

struct Command {
    std::string_view name;
    int fewestSketches;
    int mostSketches;
    std::string_view help;
};

constexpr auto commands = std::to_array<Command>({
    {"window", 0, 1,
     "Learn and use fractal noise. With no command, opens the window.\n"
     "Commands: list, check, render, analyze, inspect, glsl, grade, info. Each has its own --help."},
    {"list", 0, 1, "Lists the built-in scenes, or a sketch's parameters and presets."},
    {"check", 1, 1 << 20, "Compiles and links sketches, or reads lessons, and prints what is wrong."},
    {"render", 1, 1, "Writes a picture, a height map, a normal map, an animation or a web page."},
    {"analyze", 1, 1, "Measures what each octave adds."},
    {"inspect", 2, 2, "Prints a variable's value after a line, each time that it runs for one pixel."},
    {"glsl", 1, 1, "Prints the sketch as a shader for WebGL, Shadertoy, Godot, Unity or Unreal."},
    {"grade", 2, 1 << 20, "Checks each file against a lesson's exercise, and prints a row of CSV for it."},
    {"info", 0, 0, "Prints the version, the OpenGL renderer and the folders in use."},
});

void refuseMistypedCommand(const std::string& word) {
    if (word.starts_with('-') || sketch::findScene(word) != nullptr || base::fileExists(word))
        return;
    std::vector<std::string> names;
    for (const Command& command : std::span(commands).subspan(1))
        names.emplace_back(command.name);
    base::refuse("there is no command {}; did you mean {}?", word, base::nearestName(word, names));
}

} // namespace

std::string_view version() {
    return FBMLAB_VERSION;
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    const auto found = options.find(name);
    return found == options.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::last(std::string_view name) const {
    const auto values = all(name);
    return values.empty() ? std::optional<std::string>() : values.back();
}

bool Arguments::isOn(std::string_view flag, bool otherwise) const {
    return !has(base::format("no-{}", flag)) && (otherwise || has(flag));
}

std::optional<Arguments> parseArguments(int count, const char* const* words) {
    const auto* named =
        count > 1 ? std::ranges::find(commands.begin() + 1, commands.end(), words[1], &Command::name) : commands.end();
    const int skipped = named == commands.end() ? 0 : 1;
    const Command& command = skipped == 0 ? commands[0] : *named;
    Arguments arguments{skipped == 0 ? "" : std::string(command.name)};
    const std::string program = skipped == 0 ? "fbmlab" : "fbmlab " + arguments.command;

    CLI::App parser(std::string(command.help), program);
    parser.set_version_flag("--version", "fbmlab " FBMLAB_VERSION);
    const std::string meaning =
        command.name == "grade"
            ? "A lesson's file or a built-in lesson's name, then GLSL files, or PNGs or pages that fbmlab wrote"
        : skipped == 0 ? "A built-in scene, a GLSL file, Shadertoy's JSON, a PNG or page that fbmlab wrote, or a lesson"
                       : "A built-in scene, a GLSL file, Shadertoy's JSON, or a PNG or page that fbmlab wrote";
    const CLI::Option* sketches = parser.add_option("SKETCH", meaning)
                                      ->expected(0, -1)
                                      ->allow_extra_args()
                                      ->take_all()
                                      ->option_text(" ")
                                      ->group(command.mostSketches == 0 ? "" : "POSITIONALS");
    // The parser takes any number of sketches, so that too many get a clear message.
    const bool namesVariable = command.name == "inspect";
    const std::string wanted = namesVariable              ? "SKETCH NAME@LINE"
                               : command.name == "grade"  ? "LESSON FILE..."
                               : command.mostSketches > 1 ? "SKETCH..."
                                                          : "SKETCH";
    parser.usage(program + " [OPTIONS]" +
                 (command.mostSketches == 0     ? ""
                  : command.fewestSketches == 0 ? " [" + wanted + "]"
                                                : " " + wanted));
    std::vector<const CLI::Option*> added;
    for (const Option& option : options) {
        if (!option.commands.contains(command.name))
            continue;
        const std::string names(option.names);
        const std::string help(option.help);
        added.push_back(option.value.empty()
                            ? parser.add_flag(names, help)->disable_flag_override()
                            : parser.add_option(names, help)->type_name(std::string(option.value))->take_all());
    }
    try {
        parser.parse(count - skipped, words + skipped);
    } catch (const CLI::Success& answered) {
        parser.exit(answered);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        if (skipped == 0)
            refuseMistypedCommand(words[1]);
        base::refuse("{}; see {} --help", base::replaceAll(error.what(), program + ": ", ""), program);
    }
    for (const CLI::Option* option : added)
        if (option->count() > 0)
            arguments.options[option->get_lnames().front()] = option->results();
    arguments.sketches = sketches->results();
    if (namesVariable && arguments.sketches.size() != 2)
        base::refuse("inspect takes a sketch and a variable, as in: fbmlab inspect fbm sum@40 --pixel 10,20");
    if (command.name == "grade" && arguments.sketches.size() < 2)
        base::refuse("grade takes a lesson and files, as in: fbmlab grade lesson.toml *.frag");
    if (std::ssize(arguments.sketches) < command.fewestSketches)
        base::refuse("a sketch is needed; see {} --help", program);
    if (skipped == 0 && arguments.sketches.size() > 1)
        refuseMistypedCommand(words[1]);
    if (command.name == "render" && arguments.sketches.size() > 1 && !arguments.has("output"))
        base::refuse("name the file to write with -o, as in -o {}", arguments.sketches.back());
    if (skipped == 0 && arguments.sketches == std::vector<std::string>{"help"} && !base::fileExists("help")) {
        parser.exit(CLI::CallForHelp());
        return std::nullopt;
    }
    if (std::ssize(arguments.sketches) > command.mostSketches)
        base::refuse("'{}' is one sketch too many; see {} --help", arguments.sketches.back(), program);
    return arguments;
}

} // namespace cli
