#include "glsl/annotation.hpp"

#include "base/failure.hpp"

#include <algorithm>

namespace glsl {
namespace {

// A Chinese keyboard types these in place of ASCII punctuation, and in a comment no compiler objects.
char asciiFor(char32_t code) {
    constexpr std::u32string_view wide = U"，（）【】［］“”\u3000\u00A0\t";
    constexpr std::string_view narrow = ",()[][]\"\"   ";
    const auto found = wide.find(code);
    return found != std::u32string_view::npos ? narrow[found] : code < 0x80 ? static_cast<char>(code) : '?';
}

struct Argument {
    std::vector<double> numbers;
    std::optional<std::string> text;
    std::string_view written;
};

class Reader {
public:
    explicit Reader(std::string_view text) : rest_(text) {}

    std::string word() {
        skipSpaces();
        return base::lowercase(takeUntil(" ,()[]\""));
    }

    bool take(char wanted) {
        skipSpaces();
        if (peek() != wanted)
            return false;
        advance();
        return true;
    }

    std::vector<Argument> arguments() {
        std::vector<Argument> list;
        if (!take('['))
            base::fail("expected {} in the annotation", '[');
        do
            list.push_back(argument());
        while (take(','));
        if (!take(']'))
            base::fail("expected {} in the annotation", ']');
        return list;
    }

    // A gradient's stops are more than numbers, so they are one argument.
    std::vector<Argument> bracketedText() {
        if (!take('['))
            base::fail("expected {} in the annotation", '[');
        const std::string_view written = base::trim(takeUntil("]"));
        if (!take(']'))
            base::fail("expected {} in the annotation", ']');
        return {{{}, {}, written}};
    }

    // Up to the end, or to a further comment.
    std::string_view label() {
        skipSpaces();
        return base::trim(rest_.substr(0, rest_.find("//")));
    }

private:
    [[nodiscard]] char peek() const { return rest_.empty() ? '\0' : asciiFor(base::firstCharacter(rest_).code); }
    void advance() { rest_.remove_prefix(base::firstCharacter(rest_).bytes); }

    void skipSpaces() {
        while (peek() == ' ')
            advance();
    }

    std::string_view takeUntil(std::string_view stops) {
        const char* start = rest_.data();
        while (!rest_.empty() && !stops.contains(peek()))
            advance();
        return {start, rest_.data()};
    }

    double number() {
        const std::string text = word();
        if (text == "true" || text == "false")
            return text == "true" ? 1 : 0;
        const auto value = base::parseNumber(text.ends_with('f') ? text.substr(0, text.size() - 1) : text);
        if (!value)
            base::fail("'{}' in the annotation is not a number", text);
        return *value;
    }

    Argument argument() {
        skipSpaces();
        const char* start = rest_.data();
        Argument result;
        if (take('"')) {
            result.text = takeUntil("\"");
            if (!base::isUtf8(*result.text))
                base::fail("the text in this annotation is not UTF-8; save the file as UTF-8");
            if (!take('"'))
                base::fail("expected {} in the annotation", '"');
        } else if (take('(')) {
            do
                result.numbers.push_back(number());
            while (take(','));
            if (!take(')'))
                base::fail("expected {} in the annotation", ')');
        } else {
            result.numbers.push_back(number());
        }
        result.written = {start, rest_.data()};
        return result;
    }

    std::string_view rest_;
};

// One number stands for every component.
std::optional<Value> valueOf(const Argument& argument, const Parameter& parameter) {
    if (argument.numbers.size() != 1 && std::ssize(argument.numbers) != parameter.type.size)
        return std::nullopt;
    Value value;
    for (int i = 0; i < parameter.type.size; ++i)
        value.numbers[i] = argument.numbers[i % argument.numbers.size()];
    return parameter.accepts(value) ? value : std::optional<Value>();
}

using Arguments = std::span<const Argument>;
using Site = std::optional<std::string_view>;

Site readDefault(const Argument& argument, Parameter& parameter) {
    const auto value = valueOf(argument, parameter);
    if (!value)
        return std::nullopt;
    parameter.initial = *value;
    return argument.written;
}

Site readSlider(Arguments arguments, Parameter& parameter) {
    if (arguments.size() != 3 || (parameter.type.scalar != Scalar::Float && !parameter.type.isWhole()))
        return std::nullopt;
    const auto low = valueOf(arguments[0], parameter);
    const auto high = valueOf(arguments[2], parameter);
    if (!low || !high || !std::ranges::equal(low->numbers, high->numbers, std::less_equal()))
        return std::nullopt;
    parameter.minimum = *low;
    parameter.maximum = *high;
    return readDefault(arguments[1], parameter);
}

Site readCheckbox(Arguments arguments, Parameter& parameter) {
    return arguments.size() == 1 && parameter.type.scalar == Scalar::Bool ? readDefault(arguments[0], parameter)
                                                                          : Site();
}

Site readColor(Arguments arguments, Parameter& parameter) {
    Argument all{{}, {}, {arguments.front().written.begin(), arguments.back().written.end()}};
    for (const Argument& argument : arguments)
        all.numbers.insert(all.numbers.end(), argument.numbers.begin(), argument.numbers.end());
    if (all.numbers.size() == 3 && parameter.type.size == 4)
        all.numbers.push_back(1);
    const bool fits = parameter.type.scalar == Scalar::Float && parameter.type.size >= 3;
    return fits ? readDefault(all, parameter) : Site();
}

Site readCombobox(Arguments arguments, Parameter& parameter) {
    for (const Argument& argument : arguments.subspan(1)) {
        if (!argument.text)
            return std::nullopt;
        parameter.choices.push_back(*argument.text);
    }
    return parameter.type.isWhole() && parameter.type.size == 1 ? readDefault(arguments[0], parameter) : Site();
}

Site readTexture(Arguments arguments, Parameter& parameter) {
    const auto& file = arguments[0].text;
    if (arguments.size() != 1 || !file || parameter.type.scalar != Scalar::Sampler)
        return std::nullopt;
    parameter.initial.file = *file;
    return arguments[0].written;
}

Site readGradient(Arguments arguments, Parameter& parameter) {
    const auto gradient = parseGradient(arguments[0].written);
    if (parameter.type.scalar != Scalar::Sampler)
        return std::nullopt;
    if (!gradient)
        base::fail("{} takes {}, not '{}'", "gradient",
                   base::message("2 to {} stops, such as '0 #000000, 1 #ffffff'", mostStops), arguments[0].written);
    parameter.initial.gradient = *gradient;
    return arguments[0].written;
}

struct Form {
    std::string_view name;
    Widget widget;
    Site (*read)(Arguments, Parameter&);
    std::string_view example;
};

constexpr std::array<Form, 6> forms{{
    {"slider", Widget::Slider, readSlider, "float gain; //! slider[0, 0.5, 1]"},
    {"checkbox", Widget::Checkbox, readCheckbox, "bool tile; //! checkbox[false]"},
    {"color", Widget::Color, readColor, "vec3 sky; //! color[0.2, 0.4, 0.8]"},
    {"combobox", Widget::Combobox, readCombobox, R"(int kind; //! combobox[0, "First", "Second"])"},
    {"texture", Widget::Texture, readTexture, R"(sampler2D rock; //! texture["rock.png"])"},
    {"gradient", Widget::Ramp, readGradient, "sampler2D ramp; //! gradient[0 #0d1238, 0.6 #a8508c, 1 #ffeec2]"},
}};

} // namespace

bool looksLikeAnnotation(std::string_view text) {
    Reader reader(text);
    const std::string name = reader.word();
    // In version 1 of the notation, a comment could start with the word "gradient".
    return (std::ranges::contains(forms, name, &Form::name) && name != "gradient") ||
           (!name.empty() && reader.take('['));
}

std::string_view readAnnotation(std::string_view text, Parameter& parameter) {
    Reader reader(text);
    const std::string name = base::replaceAll(reader.word(), "colour", "color");
    const auto* const form = std::ranges::find(forms, name, &Form::name);
    if (form == forms.end())
        base::fail("'{}' is not a control; use slider, checkbox, color, gradient, combobox or texture", name);
    Parameter annotated = parameter;
    annotated.widget = form->widget;
    const Site site = form->read(form->widget == Widget::Ramp ? reader.bracketedText() : reader.arguments(), annotated);
    if (!site)
        base::fail("this {} does not fit a {}; write it like: uniform {}", name, parameter.type.name(), form->example);
    if (const std::string_view label = reader.label(); !label.empty() && base::isUtf8(label))
        annotated.label = label;
    parameter = std::move(annotated);
    return *site;
}

} // namespace glsl
