#include "glsl/prepare.hpp"

#include "base/resources.hpp"
#include "base/text.hpp"
#include "glsl/bindings.hpp"
#include "glsl/erosion.hpp"
#include "glsl/live_numbers.hpp"
#include "glsl/loop_splitting.hpp"
#include "glsl/probes.hpp"

namespace glsl {
namespace {

std::string prelude(const Shader& shader, const Variant& variant, bool guarded) {
    std::string text = base::format("#version {} core\n", shader.version);
    for (const std::string& extension : shader.extensions)
        text += base::format("#extension {} : enable\n", extension);
    text += "uniform ivec2 fbmlab_tile;\n"
            "uniform vec2 fbmlab_offset, fbmlab_step, fbmlab_base, fbmlab_size;\n"
            "uniform float fbmlab_opaque;\n"
            "vec4 fbmlab_coord;\n"
            "vec4 fbmlab_color = vec4(0.0);\n";
    text += base::format("layout(location = 0) out {} fbmlab_result;\n", variant.watches.empty() ? "vec4" : "uvec4");
    if (!variant.watches.empty())
        text += base::resource("shaders/host/watch.glsl");
    if (shader.canErode)
        text += base::resource("shaders/host/land.glsl");
    else if (shader.code.mentions("fbmlab_land"))
        text += base::resource("shaders/host/no_land.glsl");
    if (variant.snapsToTexels)
        text += "uniform vec2 fbmlab_texels;\n";
    for (const Input& input : shader.inputs) {
        if (const auto constant = variant.constants.find(input.name); constant != variant.constants.end())
            text += base::format("{} = {};\n", input.declaration(), constant->second);
        else if (input.quantity == Quantity::LoopLength && !variant.loops)
            text += base::format("{} = {}(0);\n", input.declaration(), input.type.name());
        else
            text += base::format("uniform {};\n", input.declaration());
    }
    for (const Feed& feed : shader.feeds)
        text += base::format("uniform {} {};\n", feed.sampler.typeName(), feed.glslName);
    for (const Parameter& parameter : shader.parameters) {
        if (parameter.isOfOtherPass)
            continue;
        const auto constant = variant.constants.find(parameter.glslName);
        // Not const: a sketch must not compile only because a uniform was baked.
        if (constant == variant.constants.end())
            text += base::format("uniform {} {};\n", parameter.typeName(), parameter.glslName);
        else
            text += base::format("{} {} = {};\n", parameter.type.name(), parameter.glslName, constant->second);
    }
    if (guarded) {
        text += base::format("layout(location = 1) out uint fbmlab_stopped;\nconst int fbmlab_loopLimit = {};\n",
                             variant.loopLimit);
        text += base::resource("shaders/host/guard.glsl");
    }
    return text + shader.helpers;
}

// A uniform that the sketch assigns to stays one, so that the driver refuses it however the program is baked.
Variant withoutAssigned(Variant variant, const Bindings& bindings) {
    const auto isAssigned = [&](const auto& entry) { return bindings.writesUndeclared(entry.first); };
    std::erase_if(variant.constants, isAssigned);
    std::erase_if(variant.known.exact, isAssigned);
    return variant;
}

std::string result(const Shader& shader, const Variant& variant) {
    const std::string own =
        shader.hasField ? "field" : base::format("dot({}.rgb, vec3(0.2126, 0.7152, 0.0722))", shader.color);
    const std::string field = shader.canErode ? base::format("fbmlab_eroded({})", own) : own;
    if (variant.output == Output::Field)
        return base::format("    fbmlab_result = vec4({});\n", variant.map.empty() ? field : variant.map);
    std::string text =
        base::format("    fbmlab_result = vec4({0}.rgb, fbmlab_opaque > 0.0 ? 1.0 : {0}.a);\n", shader.color);
    if (shader.canErode && !shader.hasField)
        text += base::format("    fbmlab_result.rgb += {} - {};\n", field, own);
    if (shader.canErode)
        text += "    fbmlab_result.rgb *= fbmlab_hillShade();\n";
    return text;
}

std::string wrapper(const Shader& shader, const Variant& variant, bool guarded) {
    const bool watches = !variant.watches.empty();
    std::string text =
        base::format("\nvoid main() {{\n"
                     "    vec2 fbmlab_cell = vec2({}(ivec2(gl_FragCoord.xy)) + fbmlab_tile) + fbmlab_offset;\n"
                     "    fbmlab_coord = vec4(fbmlab_cell * fbmlab_step + fbmlab_base, 0.5, 1.0);\n",
                     watches ? "fbmlab_choose" : "");
    if (variant.snapsToTexels)
        text += "    fbmlab_coord.xy = floor(fbmlab_coord.xy * fbmlab_texels) + 0.5;\n";
    text +=
        sketchCalls(shader) + (watches ? "    fbmlab_result = fbmlab_kept;\n    fbmlab_timesRun = uint(fbmlab_times);\n"
                                       : result(shader, variant));
    // A loop that only a discard would have ended has not run away.
    if (guarded)
        text +=
            base::format("    fbmlab_stopped = {}uint(fbmlab_runaway());\n", watches ? "fbmlab_site < 0 ? 0u : " : "");
    return text + "}\n";
}

// One space between tokens: Mesa counts columns after collapsing spaces, and nothing can run together.
void print(const Code& code, Prepared& prepared) {
    int line = static_cast<int>(std::ranges::count(prepared.text, '\n')) + 1;
    std::size_t lineStart = prepared.text.size();
    for (std::size_t i = 0; i < code.size(); ++i) {
        const Location at = code.tokens[i].at;
        if (i > 0 && (at.line != code.tokens[i - 1].at.line || at.file != code.tokens[i - 1].at.file)) {
            prepared.text += '\n';
            lineStart = prepared.text.size();
            ++line;
        } else if (i > 0) {
            prepared.text += ' ';
        }
        prepared.lines.add(line, static_cast<int>(prepared.text.size() - lineStart) + 1, at);
        prepared.text += code[i];
    }
}

} // namespace

Variant chooseVariant(const Shader& shader, const Values& values, Baking baking, Output output, int loopLimit) {
    Variant variant{output, loopLimit, {}, {}};
    variant.hasLiveNumbers = baking == Baking::Live && shader.fingerprints.live != shader.fingerprints.exact;
    for (const Parameter& parameter : shader.parameters) {
        const Value& value = parameter.valueIn(values);
        const bool isSwitch = parameter.widget == Widget::Checkbox || parameter.widget == Widget::Combobox;
        const bool isCount = parameter.type.isWhole() && parameter.type.size == 1;
        if (isSwitch || (isCount && baking >= Baking::Integers)) {
            variant.constants[parameter.glslName] = parameter.literal(value);
            variant.known.exact[parameter.glslName] = value.scalar();
        } else if (isCount && value.scalar() <= parameter.maximum.scalar()) {
            variant.known.atMost[parameter.glslName] = parameter.maximum.scalar();
        }
    }
    return variant;
}

Location LineMap::find(int line, int column) const {
    if (entries_.empty())
        return {};
    auto entry = std::ranges::upper_bound(entries_, std::pair(line, std::max(column, 1)), {},
                                          [](const auto& candidate) { return candidate.first; });
    if (entry == entries_.begin())
        return {};
    --entry;
    Location found = entry->second;
    if (column == 0 || entry->first.first != line)
        found.column = 0;
    return found;
}

LineMap LineMap::pointingAs(const LineMap& newer) const {
    LineMap moved = *this;
    for (std::size_t i = 0; i < std::min(entries_.size(), newer.entries_.size()); ++i)
        moved.entries_[i].second = newer.entries_[i].second;
    return moved;
}

std::string surroundingsOf(const Shader& shader) {
    return prelude(shader, {}, false) + wrapper(shader, {}, false) + result(shader, {.output = Output::Field});
}

std::string sketchCalls(const Shader& shader) {
    std::string text = shader.varyings;
    for (const std::string_view function : {"fbmlab_clear", "fbmlab_setup"})
        if (shader.code.mentions(function))
            text += base::format("    {}();\n", function);
    return text + "    fbmlab_main();\n";
}

Prepared prepare(const Shader& shader, const Variant& variant) {
    if (variant.hasLiveNumbers && !shader.liveNumbers.empty())
        return prepare(withNumbersAsUniforms(shader), variant);
    Probed probed = variant.watches.empty() ? Probed{shader.code} : withProbes(shader, variant.watches);
    Prepared prepared{.watchedTypes = std::move(probed.types)};
    Code& code = probed.code;
    const Outline outline(code);
    const Bindings bindings(outline);
    const Variant usable = withoutAssigned(variant, bindings);
    Rewrite guards;
    if (shader.canErode && shader.hasField && !code.mentions("fbmlab_land"))
        followErodedField(outline, guards);
    if (usable.loopLimit > 0)
        prepared.guardedLoops = guardLoops(outline, bindings, usable.known, usable.loopLimit, guards);
    guards.applyTo(code);
    const bool guarded = !prepared.guardedLoops.empty();
    if (variant.splitTurns > 0 && !guarded)
        splitFilteredLoops(code, variant.splitTurns);
    prepared.text = prelude(shader, usable, guarded) + probed.helpers;
    print(code, prepared);
    prepared.text += wrapper(shader, variant, guarded);
    return prepared;
}

std::vector<std::string> brokenOpenings(std::string_view prepared) {
    std::vector<std::string> openings;
    std::size_t wanted = std::size_t{32} << 10;
    std::vector<std::string_view> closers;
    for (std::size_t i = 0; 2 * wanted < prepared.size() && i < prepared.size(); ++i) {
        if (prepared[i] == '(')
            closers.emplace_back(")");
        else if (prepared[i] == '{')
            closers.emplace_back(base::trim(prepared.substr(0, i)).ends_with("do") ? "} while (false);" : "};");
        else if ((prepared[i] == ')' || prepared[i] == '}') && !closers.empty())
            closers.pop_back();
        if (prepared[i] != ';' || i < wanted || (!closers.empty() && closers.back() == ")"))
            continue;
        std::string& opening = openings.emplace_back(prepared.substr(0, i + 1));
        std::for_each(closers.rbegin(), closers.rend(), [&](std::string_view closer) { opening += closer; });
        opening += "\nvoid fbmlab_cut() { fbmlab_nothing; }\n";
        wanted = 2 * i;
    }
    return openings;
}

} // namespace glsl
