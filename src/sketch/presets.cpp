#include "sketch/presets.hpp"

#include "base/failure.hpp"
#include "glsl/notation.hpp"
#include "text/navigation.hpp"

#include <algorithm>

namespace sketch {
namespace {

struct Written {
    Preset preset;
    Span line;
};

// What a Chinese keyboard types for ASCII's punctuation.
std::string narrowed(std::string_view text) {
    std::string result(text);
    for (const auto& [wide, narrow] : {std::pair{"，", ","}, {"；", ";"}, {"＝", "="}, {"：", ":"}, {"\u3000", " "}})
        result = base::replaceAll(result, wide, narrow);
    return result;
}

std::optional<Preset> readPreset(std::string_view comment) {
    const std::string text = base::replaceAll(base::replaceAll(base::trim(comment), "“", "\""), "”", "\"");
    const auto quoted = base::split(text, '"');
    if (quoted.size() != 3 || base::lowercase(base::trim(narrowed(quoted[0]))) != "preset")
        return std::nullopt;
    Preset preset{std::string(base::trim(quoted[1])), {}, true};
    const std::string list = narrowed(quoted[2]);
    for (const std::string_view part :
         base::split(base::trim(list).substr(base::trim(list).starts_with(':') ? 1 : 0), ';')) {
        if (const std::size_t sign = part.find('='); sign != std::string_view::npos)
            preset.values.emplace_back(base::trim(part.substr(0, sign)), base::trim(part.substr(sign + 1)));
        else if (!base::trim(part).empty())
            preset.problem = base::message("the preset {} should list NAME = VALUE with ; between, not '{}'",
                                           preset.name, base::trim(part));
    }
    return base::isUtf8(text) ? preset : std::optional<Preset>();
}

std::vector<Written> writtenIn(std::string_view text) {
    std::vector<Written> found;
    for (std::size_t at = text.find("//"); at != std::string_view::npos; at = text.find("//", at + 2)) {
        const std::string_view rest = text.substr(at + 2);
        const std::size_t mark = rest.starts_with('!') ? 1 : rest.starts_with("！") ? 3 : 0;
        if (mark == 0)
            continue;
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        if (auto preset = readPreset(line.substr(mark)); preset && text::commentAround(text, at + 2) == at)
            found.push_back({std::move(*preset), {at, line.size() + 2}});
    }
    return found;
}

bool isNamed(const Preset& preset, std::string_view name) {
    return base::lowercase(preset.name) == base::lowercase(name);
}

} // namespace

std::vector<Preset> presetsOf(std::string_view text, const Scene* scene) {
    std::vector<Preset> presets = scene != nullptr ? scene->presets : std::vector<Preset>();
    for (Written& written : writtenIn(text)) {
        std::erase_if(presets, [&](const Preset& earlier) { return isNamed(earlier, written.preset.name); });
        presets.push_back(std::move(written.preset));
    }
    return presets;
}

exports::PageExtras pageExtrasOf(const glsl::Shader& shader, const Scene* scene) {
    exports::PageExtras extras{scene != nullptr ? scene->title : base::Path(shader.files[0].name).stem().string()};
    const std::string text(shader.files[0].text);
    for (const Preset& preset : presetsOf(text, scene)) {
        try {
            glsl::Values values;
            assignValues(shader, preset.values, values);
            if (!preset.problem && textFor(text, preset.values) == text)
                extras.presets.emplace_back(preset.name, values);
        } catch (const base::Failure&) {
            continue; // the code no longer has its parameters
        }
    }
    return extras;
}

std::string withPreset(std::string text, std::string_view name, std::span<const glsl::Parameter> parameters,
                       const glsl::Values& values) {
    name = base::trim(name);
    if (name.empty() || name.find_first_of("\"\r\n") != std::string_view::npos || name.contains("“") ||
        name.contains("”"))
        base::refuse("a preset needs a name, with no quotation marks in it");
    std::vector<std::string> parts;
    for (const glsl::Parameter& parameter : parameters)
        if (parameter.widget != glsl::Widget::Texture)
            parts.push_back(parameter.name + " = " + parameter.format(parameter.valueIn(values), ", "));
    if (const auto expression = findExpression(text))
        parts.push_back("y = " + text.substr(expression->offset, expression->length));
    const std::string line = base::format("//! preset \"{}\" {}", name, base::join(parts, "; "));

    const std::vector<Written> written = writtenIn(text);
    for (auto earlier = written.rbegin(); earlier != written.rend(); ++earlier)
        if (isNamed(earlier->preset, name))
            return text.replace(earlier->line.offset, earlier->line.length, line);
    glsl::appendLine(text, line);
    return text;
}

std::string withoutPreset(std::string text, std::string_view name) {
    const std::vector<Written> written = writtenIn(text);
    for (auto entry = written.rbegin(); entry != written.rend(); ++entry) {
        const auto [offset, length] = entry->line;
        const bool ownsLine = offset == 0 || text[offset - 1] == '\n' || text[offset - 1] == '\r';
        if (isNamed(entry->preset, name))
            text.erase(offset,
                       length + (ownsLine ? glsl::lineEndLength(std::string_view(text).substr(offset + length)) : 0));
    }
    return text;
}

} // namespace sketch
