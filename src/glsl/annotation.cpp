#include "glsl/annotation.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "glsl/sections.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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

    // What `name[...]` holds, if that comes next.
    std::optional<std::string> option(std::string_view name) {
        Reader ahead = *this;
        if (ahead.word() != name || !Reader(ahead).take('['))
            return std::nullopt;
        const std::string_view written = ahead.bracketedText()[0].written;
        *this = ahead;
        return base::replaceAll(base::replaceAll(base::lowercase(written), "\"", ""), "，", ",");
    }

    // Likewise for one of several words. False if that option does not come next.
    template <class Choice>
    bool choose(std::string_view name, std::span<const std::string_view> choices, Choice& chosen) {
        const auto written = option(name);
        if (!written)
            return false;
        const auto found = std::ranges::find(choices, *written);
        if (found == choices.end())
            base::fail("{} takes {}, not '{}'", name,
                       base::join(std::vector<std::string>(choices.begin(), choices.end()), ", "), *written);
        chosen = static_cast<Choice>(found - choices.begin());
        return true;
    }

    std::optional<std::string_view> quoted() {
        if (!take('"'))
            return std::nullopt;
        const std::string_view text = takeUntil("\"");
        return take('"') ? text : std::optional<std::string_view>();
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

template <Sampler::Shape Shape>
Site readImage(Arguments arguments, Parameter& parameter) {
    const auto& file = arguments[0].text;
    if (arguments.size() != 1 || !file || parameter.type.scalar != Scalar::Sampler)
        return std::nullopt;
    parameter.initial.file = *file;
    parameter.sampler.shape = Shape;
    return arguments[0].written;
}

Site readBuffer(Arguments arguments, Parameter& parameter) {
    return kindOfPass(arguments[0].text.value_or("")) == Section::Kind::Cube
               ? readImage<Sampler::Shape::Cube>(arguments, parameter)
               : readImage<Sampler::Shape::Flat>(arguments, parameter);
}

Site readKeyboard(Arguments arguments, Parameter& parameter) {
    return parameter.type.scalar == Scalar::Sampler ? arguments[0].written : Site();
}

void readSampling(Reader& reader, Parameter& parameter) {
    constexpr std::array<std::string_view, 2> truths{"false", "true"};
    Sampler& sampler = parameter.sampler;
    while (reader.choose("filter", Sampler::filterNames, sampler.filter) ||
           reader.choose("wrap", Sampler::wrapNames, sampler.wrap) ||
           reader.choose("flip", truths, sampler.isFlipped)) {
    }
    if (sampler.isFlipped && parameter.widget != Widget::Texture)
        base::fail("only an image can be flipped");
}

bool readSize(Reader& reader, Storage& storage) {
    const auto written = reader.option("size");
    if (!written)
        return false;
    const std::string plain = base::replaceAll(base::replaceAll(*written, "×", ","), "x", ",");
    const auto parts = base::split(plain, ',');
    const glm::dvec2 numbers(base::parseNumber(parts.front()).value_or(0), base::parseNumber(parts.back()).value_or(0));
    const auto isSide = [](double side) {
        return side >= 1 && side <= base::limits::pixelsPerSide && side == std::floor(side);
    };
    constexpr double largestScale = 4;
    if (parts.size() == 2 && isSide(numbers.x) && isSide(numbers.y) && (!storage.isCube || numbers.x == numbers.y))
        storage.size = numbers;
    else if (parts.size() == 1 && numbers.x > 0 && numbers.x <= largestScale && !storage.isCube)
        storage.scale = numbers.x;
    else
        base::fail(
            "{} takes {}, not '{}'", "size",
            storage.isCube
                ? base::message("a square, such as 256x256")
                : base::message(
                      "pixels, such as 256x256, up to {} a side; or a multiple of the picture's size, such as 0.5, up to {}",
                      base::limits::pixelsPerSide, largestScale),
            *written);
    return true;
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
    bool isOfVersion2 = false; // in version 1 of the notation, a comment could start with its name
};

constexpr std::array<Form, 10> forms{{
    {"slider", Widget::Slider, readSlider, "float gain; //! slider[0, 0.5, 1]"},
    {"checkbox", Widget::Checkbox, readCheckbox, "bool tile; //! checkbox[false]"},
    {"color", Widget::Color, readColor, "vec3 sky; //! color[0.2, 0.4, 0.8]"},
    {"combobox", Widget::Combobox, readCombobox, R"(int kind; //! combobox[0, "First", "Second"])"},
    {"texture", Widget::Texture, readImage<Sampler::Shape::Flat>, R"(sampler2D rock; //! texture["rock.png"])"},
    {"gradient", Widget::Ramp, readGradient, "sampler2D ramp; //! gradient[0 #0d1238, 0.6 #a8508c, 1 #ffeec2]", true},
    {"cubemap", Widget::Texture, readImage<Sampler::Shape::Cube>, R"(samplerCube sky; //! cubemap["sky.png"])", true},
    {"volume", Widget::Texture, readImage<Sampler::Shape::Volume>, R"(sampler3D fog; //! volume["fog.png"])", true},
    {"buffer", Widget::Buffer, readBuffer, R"(sampler2D ink; //! buffer["Buffer A"])", true},
    {"keyboard", Widget::Keyboard, readKeyboard, "sampler2D keys; //! keyboard", true},
}};

} // namespace

bool looksLikeAnnotation(std::string_view text) {
    Reader reader(text);
    const std::string name = reader.word();
    if (name == "keyboard")
        return reader.word().empty() || reader.take('[');
    const auto* const form = std::ranges::find(forms, name, &Form::name);
    return (form != forms.end() && !form->isOfVersion2) || (!name.empty() && reader.take('['));
}

std::string_view afterMark(std::string_view comment) {
    for (const std::string_view mark : {"//!", "//！"})
        if (comment.starts_with(mark))
            return comment.substr(mark.size());
    return {};
}

std::optional<std::pair<int, std::string_view>> readChannel(std::string_view text) {
    constexpr std::string_view stem = "ichannel";
    text = base::trim(text);
    if (text.size() <= stem.size() || base::lowercase(text.substr(0, stem.size())) != stem)
        return std::nullopt;
    const int number = text[stem.size()] - '0';
    text.remove_prefix(stem.size() + 1);
    return number >= 0 && number < 4 && looksLikeAnnotation(text) ? std::optional(std::pair(number, text))
                                                                  : std::nullopt;
}

Sampler usualSampler(Widget widget) {
    if (widget == Widget::Texture)
        return {};
    return {.filter = widget == Widget::Keyboard ? Sampler::Filter::Nearest : Sampler::Filter::Linear,
            .wrap = Sampler::Wrap::Clamp};
}

std::string samplerAnnotation(const Parameter& parameter) {
    const Sampler& sampler = parameter.sampler;
    const std::string_view name =
        parameter.widget == Widget::Buffer ? "buffer" : Sampler::annotationNames.at(std::to_underlying(sampler.shape));
    std::string text =
        parameter.widget == Widget::Keyboard ? "keyboard" : base::format("{}[\"{}\"]", name, parameter.initial.file);
    const Sampler usual = usualSampler(parameter.widget);
    if (sampler.filter != usual.filter)
        text += base::format(" filter[{}]", Sampler::filterNames.at(std::to_underlying(sampler.filter)));
    if (sampler.wrap != usual.wrap)
        text += base::format(" wrap[{}]", Sampler::wrapNames.at(std::to_underlying(sampler.wrap)));
    return sampler.isFlipped ? text + " flip[true]" : text;
}

std::optional<Heading> readHeading(std::string_view text) {
    Reader reader(text);
    if (text.empty() || reader.word() != "pass")
        return std::nullopt;
    const bool isBracketed = reader.take('[');
    if (const auto name = reader.quoted(); name && !base::trim(*name).empty() && (!isBracketed || reader.take(']')))
        return Heading{std::string(base::trim(*name)), reader.label()};
    // Shadertoy's own names need no quotes. Other words may be a comment.
    for (const std::string_view name :
         {"Common", "Image", "Sound", "Buffer A", "Buffer B", "Buffer C", "Buffer D", "Cube A"})
        if (const std::string_view rest = reader.label();
            isSamePass(rest.substr(0, name.size()), name) &&
            (rest.size() == name.size() || looksLikeAnnotation(rest.substr(name.size()))))
            return Heading{std::string(name), rest.substr(name.size())};
    return std::nullopt;
}

std::optional<std::vector<std::pair<std::string, std::string_view>>> readErosionLine(std::string_view text) {
    Reader reader(text);
    if (text.empty() || reader.word() != "erode")
        return std::nullopt;
    std::vector<std::pair<std::string, std::string_view>> options;
    for (Reader ahead = reader; !ahead.word().empty() && ahead.take('['); ahead = reader) {
        std::string name = reader.word();
        options.emplace_back(std::move(name), base::trim(reader.bracketedText()[0].written));
    }
    if (options.empty())
        return std::nullopt; // words that only start so
    if (const std::string_view rest = reader.label(); !rest.empty())
        options.emplace_back("", rest);
    return options;
}

void readStorage(std::string_view options, Storage& storage) {
    Reader reader(options);
    while (readSize(reader, storage) || reader.choose("format", Storage::formatNames, storage.format)) {
    }
    if (!reader.label().empty())
        base::fail("{} takes {}, not '{}'", "pass", "size[...], format[...]", reader.label());
}

std::string_view readAnnotation(std::string_view text, Parameter& parameter, bool isDeclared) {
    Reader reader(text);
    const std::string name = base::replaceAll(reader.word(), "colour", "color");
    const auto* const form = std::ranges::find(forms, name, &Form::name);
    if (form == forms.end())
        base::fail("'{}' is not a control; use slider, checkbox, color, gradient, combobox or texture", name);
    Parameter annotated = parameter;
    annotated.widget = form->widget;
    annotated.sampler = usualSampler(form->widget);
    const Site site = form->read(form->widget == Widget::Ramp       ? reader.bracketedText()
                                 : form->widget == Widget::Keyboard ? std::vector<Argument>{{{}, {}, text}}
                                                                    : reader.arguments(),
                                 annotated);
    if (!site || (isDeclared && annotated.sampler.shape != parameter.sampler.shape))
        base::fail("this {} does not fit a {}; write it like: uniform {}", name, parameter.typeName(), form->example);
    if (parameter.type.scalar == Scalar::Sampler && form->widget != Widget::Ramp)
        readSampling(reader, annotated);
    if (const std::string_view label = reader.label(); !label.empty() && base::isUtf8(label))
        annotated.label = label;
    parameter = std::move(annotated);
    return *site;
}

} // namespace glsl
