#include "glsl/annotation.hpp"

#include "base/failure.hpp"
#include "glsl/annotation_reader.hpp"
#include "glsl/sections.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace glsl {
namespace {

using Argument = AnnotationReader::Argument;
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

void readSampling(AnnotationReader& reader, Parameter& parameter) {
    constexpr std::array<std::string_view, 2> truths{"false", "true"};
    Sampler& sampler = parameter.sampler;
    while (reader.choose("filter", Sampler::filterNames, sampler.filter) ||
           reader.choose("wrap", Sampler::wrapNames, sampler.wrap) ||
           reader.choose("flip", truths, sampler.isFlipped)) {
    }
    if (sampler.isFlipped && parameter.widget != Widget::Texture)
        base::fail("only an image can be flipped");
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
    AnnotationReader reader(text);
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

std::string_view readAnnotation(std::string_view text, Parameter& parameter, bool isDeclared) {
    AnnotationReader reader(text);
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
