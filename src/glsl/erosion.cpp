#include "glsl/erosion.hpp"

#include "base/text.hpp"
#include "glsl/annotation.hpp"
#include "glsl/directives.hpp"
#include "glsl/notation.hpp"
#include "glsl/roles.hpp"

namespace glsl {
namespace {

Parameter control(const char* name, const char* label, double usual, double most, const base::Message& help) {
    return {.name = name,
            .label = label,
            .help = help.text,
            .widget = Widget::Slider,
            .initial = Value::of(usual),
            .maximum = Value::of(most),
            .isOfOtherPass = true};
}

// Found by its line, as passes are, so that it holds for all of them.
std::optional<Lexeme> erosionLineOf(std::string_view text) {
    if (!base::lowercase(text).contains("erode"))
        return std::nullopt;
    for (const Lexeme& lexeme : lex(text))
        if (lexeme.kind == Kind::Comment && readErosionLine(afterMark(lexeme.text)))
            return lexeme;
    return std::nullopt;
}

// Only a warning, since in version 1 of the notation such a line was a comment.
void warnOfNearMisses(Shader& sketch) {
    const std::string text = base::lowercase(sketch.files[0].text);
    if (!text.contains("erode") && !text.contains("erosion"))
        return;
    for (const Lexeme& lexeme : lex(text)) {
        const std::string_view words = base::trim(afterMark(lexeme.text));
        if (words == "erode" || ((words.starts_with("erode") || words.starts_with("erosion")) &&
                                 words.find_first_of("0123456789") != std::string_view::npos))
            sketch.diagnostics.push_back(sketch.diagnose(
                {0, lexeme.line}, base::message("this line erodes nothing; write it like `{}`", "//! erode age[1]"),
                false));
    }
}

} // namespace

std::vector<Parameter> erosionControls() {
    return {control(role::age, "Age", 1, 3,
                    base::message(
                        "How long rivers have cut the land. 0 is the field as the code wrote it, and 1 is mature.")),
            control(role::creep, "Creep", 0.25, 1,
                    base::message("Soil creeps downhill, which rounds the crests and fills the small gullies.")),
            control(role::talus, "Talus", 0.6, 1,
                    base::message("How readily steep rock slides. More gives gentler, straighter slopes.")),
            control(role::sediment, "Sediment", 0.5, 1,
                    base::message("How deeply the rivers bury their valleys' floors."))};
}

void addErosion(Shader& sketch) {
    const std::string_view text = sketch.files[0].text;
    const auto line = erosionLineOf(text);
    if (!line) {
        warnOfNearMisses(sketch);
        return;
    }
    const Location at{0, line->line};
    const auto options = *readErosionLine(afterMark(line->text));
    const auto siteOf = [&](DefaultSite::Form form, std::string_view part) {
        return DefaultSite{form, static_cast<std::size_t>(part.data() - text.data()), part.size()};
    };
    std::vector<Parameter> added = erosionControls();
    const std::string_view throughLast =
        line->text.substr(0, line->text.find(']', options.back().second.data() - line->text.data()) + 1);
    for (Parameter& parameter : added) {
        parameter.at = at;
        parameter.site = throughLast.empty()
                             ? DefaultSite()
                             : siteOf(DefaultSite::Form::NewOption, throughLast.substr(throughLast.size()));
    }
    for (const auto& [name, written] : options) {
        const auto found = std::ranges::find(added, "erosion." + name, &Parameter::name);
        if (const double number = base::parseNumber(written).value_or(-1); found != added.end() && number >= 0) {
            found->initial = Value::of(number);
            found->site = siteOf(DefaultSite::Form::Annotation, written);
        } else {
            sketch.diagnostics.push_back(sketch.diagnose(
                at, base::message("erosion takes age, creep, talus and sediment, each a number from 0 up, as in `{}`",
                                  "//! erode age[1] creep[0.25]")));
            return;
        }
    }
    sketch.parameters.insert(sketch.parameters.begin(), added.begin(), added.end());
    sketch.canErode = sketch.needsVersion2 = true;
}

bool isErosionControl(std::string_view name) {
    return name == role::age || name == role::creep || name == role::talus || name == role::sediment;
}

std::string withErosion(std::string text, int age) {
    if (!erosionLineOf(text))
        appendLine(text, base::format("//! erode age[{}]", age));
    return text;
}

std::string withoutErosion(std::string text) {
    if (const auto line = erosionLineOf(text)) {
        const std::size_t offset = line->text.data() - text.data();
        text.erase(offset,
                   line->text.size() + (line->column == 1
                                            ? lineEndLength(std::string_view(text).substr(offset + line->text.size()))
                                            : 0));
        // With the blank line that withErosion() put before it.
        for (const std::string_view ends : {"\n\n", "\r\n\r\n"})
            if (offset == text.size() && text.ends_with(ends))
                return text.substr(0, offset - ends.size() / 2);
    }
    return text;
}

bool erodes(const Shader& sketch, const Values& values) {
    return sketch.canErode && findParameter(sketch.parameters, role::age)->valueIn(values).scalar() > 0;
}

void followErodedField(const Outline& outline, Rewrite& rewrite) {
    const Code& code = outline.code;
    const std::vector<std::size_t> ends = statementEnds(outline);
    std::optional<std::size_t> last;
    for (const Function& function : outline.functions) {
        const auto isOwnField = [&](const Declaration& declaration) {
            return function.tokens.contains(declaration.tokens.begin) &&
                   std::ranges::any_of(declaration.variables,
                                       [&](const Variable& variable) { return code[variable.name] == "field"; });
        };
        if (std::ranges::any_of(outline.declarations, isOwnField) ||
            std::ranges::any_of(function.parameters, isOwnField))
            continue;
        for (std::size_t start = function.body.begin + 1;
             start + 1 < function.body.end && ends[start] > start && ends[start] < function.body.end;
             start = ends[start])
            for (std::size_t i = start; i < ends[start]; ++i)
                if (code[i] == "field" && code[i - 1] != "." &&
                    std::string_view(" = += -= *= /= ").contains(base::format(" {} ", code[i + 1])))
                    last = ends[start] - 1;
    }
    if (last)
        rewrite.insertAfter(*last, " field = fbmlab_eroded(field);");
}

} // namespace glsl
