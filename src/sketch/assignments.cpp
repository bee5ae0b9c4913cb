#include "sketch/assignments.hpp"

#include "base/failure.hpp"
#include "glsl/erosion.hpp"
#include "glsl/roles.hpp"

namespace sketch {

// Found by its line, not by tokens, so that the box survives whatever is half typed into it.
std::optional<Span> findExpression(std::string_view text) {
    const std::size_t mark = text.find("//! expression");
    if (mark == std::string_view::npos)
        return std::nullopt;
    const std::size_t lineStart = text.find_last_of("\r\n", mark) + 1;
    const std::string_view line = text.substr(lineStart, mark - lineStart);
    std::size_t first = line.find('=');
    const std::size_t semicolon = line.rfind(';');
    if (first == std::string_view::npos || semicolon == std::string_view::npos || semicolon < first)
        return std::nullopt;
    first += line[first + 1] == ' ' ? 2 : 1;
    return Span{lineStart + first, semicolon - first};
}

std::string textFor(std::string text, const Assignments& assignments) {
    for (const auto& [name, value] : assignments) {
        if (const auto span = name == "y" ? findExpression(text) : std::nullopt)
            text.replace(span->offset, span->length, value);
        if (name == glsl::role::age && base::parseNumber(value) != 0)
            text = glsl::withErosion(text);
    }
    return text;
}

void assignValues(const glsl::Shader& shader, const Assignments& assignments, glsl::Values& values) {
    for (const auto& [name, text] : assignments) {
        if (const glsl::Parameter* parameter = findParameter(shader.parameters, name)) {
            values[name] = parameter->parse(text);
            continue;
        }
        if ((name == "y" && findExpression(shader.files[0].text)) || name == glsl::role::age)
            continue;
        if (glsl::isErosionControl(name))
            base::refuse("{} needs erosion; add --erode 1", name);
        std::vector<std::string> names;
        std::ranges::transform(shader.parameters, std::back_inserter(names), &glsl::Parameter::name);
        if (names.empty())
            base::refuse("there is no parameter {}; {} has none", name, shader.files[0].name);
        base::refuse("there is no parameter {}; did you mean {}?", name,
                     std::ranges::contains(names, "erosion." + name) ? "erosion." + name
                                                                     : base::nearestName(name, names));
    }
}

} // namespace sketch
