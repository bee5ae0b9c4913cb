#include "glsl/parameter.hpp"

#include "base/failure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace glsl {
namespace {

std::optional<double> parseTruth(std::string_view text) {
    const std::string word = base::lowercase(base::trim(text));
    if (word == "true" || word == "1")
        return 1;
    return word == "false" || word == "0" ? 0 : std::optional<double>();
}

base::Message expectation(const Parameter& parameter) {
    if (parameter.widget == Widget::Combobox)
        return base::message("0 to {}, or one of: {}", parameter.choices.size() - 1,
                             base::join(parameter.choices, ", "));
    const base::Message one = parameter.type.scalar == Scalar::Bool   ? base::message("true or false")
                              : parameter.type.scalar == Scalar::Uint ? base::message("a whole number from 0")
                              : parameter.type.scalar == Scalar::Int  ? base::message("a whole number")
                                                                      : base::message("a number");
    return parameter.type.size == 1 ? one
                                    : base::message("{} values with commas between, each {}", parameter.type.size, one);
}

bool canBeQuoted(std::string_view text) {
    return base::isUtf8(text) && text.find_first_of("\"\r\n") == std::string_view::npos && !text.contains("“") &&
           !text.contains("”");
}

std::string annotationArgument(const Parameter& parameter, const Value& value) {
    if (parameter.widget == Widget::Texture)
        return '"' + value.file + '"';
    const std::string numbers = parameter.format(value, ", ");
    return parameter.type.size > 1 && parameter.widget != Widget::Color ? "(" + numbers + ")" : numbers;
}

std::string newAnnotation(const Parameter& parameter, const Value& value) {
    const std::string argument = annotationArgument(parameter, value);
    if (parameter.widget == Widget::Texture)
        return base::format(" //! {}[{}]", Sampler::annotationNames.at(std::to_underlying(parameter.sampler.shape)),
                            argument);
    if (parameter.widget != Widget::Plain)
        return base::format(" //! checkbox[{}]", argument);
    Value low = parameter.minimum;
    Value high = parameter.maximum;
    for (int i = 0; i < parameter.type.size; ++i) {
        low.numbers[i] = std::min(low.numbers[i], std::floor(value.numbers[i]));
        high.numbers[i] = std::max(high.numbers[i], std::ceil(value.numbers[i]));
    }
    return base::format(" //! slider[{}, {}, {}]", annotationArgument(parameter, low), argument,
                        annotationArgument(parameter, high));
}

std::string defaultText(const Parameter& parameter, const Value& value) {
    switch (parameter.site.form) {
    case DefaultSite::Form::Annotation: return annotationArgument(parameter, value);
    case DefaultSite::Form::Initializer: return parameter.literal(value);
    case DefaultSite::Form::NewInitializer: return " = " + parameter.literal(value);
    case DefaultSite::Form::NewAnnotation: return newAnnotation(parameter, value);
    case DefaultSite::Form::NewLine: return base::format("//! {} texture[\"{}\"]", parameter.name, value.file);
    case DefaultSite::Form::NewOption:
        return base::format(" {}[{}]", base::lowercase(parameter.label), parameter.format(value));
    case DefaultSite::Form::None: break;
    }
    return {};
}

} // namespace

const Value& Parameter::valueIn(const Values& values) const {
    const auto found = values.find(name);
    return found != values.end() && accepts(found->second) ? found->second : initial;
}

bool Parameter::isMovedIn(const Values& values) const {
    return format(valueIn(values)) != format(initial);
}

bool Parameter::canStore(const Value& value) const {
    return site.form != DefaultSite::Form::None && canBeQuoted(value.file);
}

std::string Parameter::format(const Value& value, std::string_view separator) const {
    if (type.scalar == Scalar::Sampler)
        return widget == Widget::Ramp ? formatGradient(value.gradient) : value.file;
    std::vector<std::string> parts;
    for (const double number : std::span(value.numbers).first(type.size))
        parts.push_back(type.scalar != Scalar::Bool ? base::formatNumber(number) : number != 0 ? "true" : "false");
    return base::join(parts, separator);
}

std::string Parameter::literal(const Value& value) const {
    std::vector<std::string> parts;
    const std::string numbers = format(value);
    for (const std::string_view part : base::split(numbers, ',')) {
        const bool needsPoint = type.scalar == Scalar::Float && part.find_first_of(".e") == std::string_view::npos;
        parts.push_back(std::string(part) + (needsPoint ? ".0" : type.scalar == Scalar::Uint ? "u" : ""));
    }
    return type.size == 1 ? parts[0] : type.name() + "(" + base::join(parts, ", ") + ")";
}

Value Parameter::parse(std::string_view text) const {
    if (widget == Widget::Ramp) {
        const auto gradient = parseGradient(text);
        if (!gradient)
            base::refuse("{} takes {}, not '{}'", name,
                         base::message("2 to {} stops, such as '0 #000000, 1 #ffffff'", mostStops), text);
        return {.gradient = *gradient};
    }
    if (type.scalar == Scalar::Sampler)
        return {{}, std::string(text)};
    if (const auto color = widget == Widget::Color ? parseHexColor(base::trim(text)) : std::nullopt)
        return {{(*color)[0] / 255.0, (*color)[1] / 255.0, (*color)[2] / 255.0, 1}};
    const auto parts = base::split(text, ',');
    Value value;
    bool valid = std::ssize(parts) == type.size;
    for (int i = 0; valid && i < type.size; ++i) {
        const auto number = type.scalar == Scalar::Bool ? parseTruth(parts[i]) : base::parseNumber(parts[i]);
        valid = number.has_value();
        value.numbers[i] = number.value_or(0);
    }
    if (valid && accepts(value))
        return value;
    const auto choice = std::ranges::find(choices, base::lowercase(base::trim(text)), base::lowercase);
    if (choice == choices.end())
        base::refuse("{} takes {}, not '{}'", name, expectation(*this), text);
    return Value::of(static_cast<double>(choice - choices.begin()));
}

bool Parameter::accepts(const Value& value) const {
    if (value.gradient.empty() == (widget == Widget::Ramp))
        return false;
    return std::ranges::all_of(std::span(value.numbers).first(type.size), [&](double number) {
        if (!type.isWhole())
            return std::abs(number) <= 3.4e38;
        const bool fromZero = type.scalar == Scalar::Uint || widget == Widget::Combobox;
        const double highest = widget == Widget::Combobox    ? static_cast<double>(choices.size()) - 1
                               : type.scalar == Scalar::Uint ? 4294967295.0
                                                             : 2147483647.0;
        return number == std::floor(number) && number >= (fromZero ? 0 : -highest) && number <= highest;
    });
}

const Parameter* findParameter(std::span<const Parameter> parameters, std::string_view name) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

std::string writeDefaults(std::string_view text, std::span<const Parameter> parameters, const Values& values) {
    std::string result;
    std::size_t copied = 0;
    std::vector<Parameter> inTextOrder(parameters.begin(), parameters.end());
    std::ranges::stable_sort(inTextOrder, {}, [](const Parameter& parameter) { return parameter.site.offset; });
    for (const Parameter& parameter : inTextOrder) {
        const Value& value = parameter.valueIn(values);
        if (!parameter.canStore(value) || parameter.site.offset < copied || !parameter.isMovedIn(values))
            continue;
        result.append(text.substr(copied, parameter.site.offset - copied));
        const bool isLine = parameter.site.form == DefaultSite::Form::NewLine;
        const std::string_view lineEnd = !isLine ? "" : text.contains("\r\n") ? "\r\n" : "\n";
        result.append(result.ends_with('\n') ? "" : lineEnd).append(defaultText(parameter, value)).append(lineEnd);
        copied = parameter.site.offset + parameter.site.length;
    }
    return result.append(text.substr(copied));
}

} // namespace glsl
