#include "glsl/sections.hpp"

#include "base/text.hpp"
#include "glsl/annotation.hpp"
#include "glsl/directives.hpp"
#include "glsl/lexer.hpp"

#include <algorithm>

namespace glsl {
namespace {

std::string keyOf(std::string_view name) {
    return base::replaceAll(base::lowercase(name), " ", "");
}

} // namespace

Section::Kind kindOfPass(std::string_view name) {
    using enum Section::Kind;
    const std::string key = keyOf(name);
    if (key.size() == 5 && key.starts_with("cube") && key.back() >= 'a' && key.back() <= 'd')
        return Cube;
    return key == "common" ? Common : key == "image" ? Image : key == "sound" ? Sound : Buffer;
}

bool isSamePass(std::string_view one, std::string_view other) {
    return keyOf(one) == keyOf(other);
}

std::vector<Section> sectionsOf(std::string_view text) {
    text = base::withoutByteOrderMark(text);
    std::vector<Section> sections{{"Common", Section::Kind::Common, text}};
    int line = 1;
    for (std::string_view rest = text; !rest.empty(); ++line) {
        const auto end = std::ranges::find_if(rest, [](char byte) { return byte == '\n' || byte == '\r'; });
        if (const auto heading = readHeading(afterMark(base::trim({rest.begin(), end})))) {
            sections.back().text.remove_suffix(rest.size());
            sections.push_back({heading->name, kindOfPass(heading->name), rest, heading->options, line});
        }
        rest = {end, rest.end()};
        rest.remove_prefix(lineEndLength(rest));
    }
    if (sections.size() == 1 || sections.front().text.empty())
        sections.erase(sections.begin());
    return sections;
}

std::size_t sectionAt(const std::vector<Section>& sections, std::string_view text, std::size_t offset) {
    const auto hasBegun = [&](const Section& section) { return section.text.data() <= text.data() + offset; };
    return std::max<std::ptrdiff_t>(std::ranges::count_if(sections, hasBegun), 1) - 1;
}

} // namespace glsl
