#include "glsl/directives.hpp"

#include "base/limits.hpp"
#include "glsl/annotation.hpp"
#include "glsl/annotation_reader.hpp"
#include "glsl/sections.hpp"

#include <cmath>

namespace glsl {
namespace {

bool readSize(AnnotationReader& reader, Storage& storage) {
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

} // namespace

std::optional<Heading> readHeading(std::string_view text) {
    AnnotationReader reader(text);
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
    AnnotationReader reader(text);
    if (text.empty() || reader.word() != "erode")
        return std::nullopt;
    std::vector<std::pair<std::string, std::string_view>> options;
    for (AnnotationReader ahead = reader; !ahead.word().empty() && ahead.hasBrackets(); ahead = reader) {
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
    AnnotationReader reader(options);
    while (readSize(reader, storage) || reader.choose("format", Storage::formatNames, storage.format)) {
    }
    if (!reader.label().empty())
        base::fail("{} takes {}, not '{}'", "pass", "size[...], format[...]", reader.label());
}

} // namespace glsl
