#include "glsl/gradient.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace glsl {

std::optional<std::array<std::uint8_t, 3>> parseHexColor(std::string_view text) {
    unsigned bits = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, bits, 16).ptr != end)
        return std::nullopt;
    return std::array{static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                      static_cast<std::uint8_t>(bits)};
}

std::optional<Gradient> parseGradient(std::string_view text) {
    const std::string plain =
        base::replaceAll(base::replaceAll(base::replaceAll(text, "，", ","), "＃", "#"), "\u3000", " ");
    const auto parts = base::split(plain, ',');
    const bool hasPlaces = !base::trim(plain).starts_with('#');
    if (parts.size() < 2 || parts.size() > mostStops)
        return std::nullopt;
    Gradient gradient;
    for (const std::string_view part : parts) {
        const std::size_t hash = hasPlaces ? std::min(part.find('#'), part.size()) : 0;
        const auto place = hasPlaces ? base::parseNumber(part.substr(0, hash))
                                     : static_cast<double>(gradient.size()) / static_cast<double>(parts.size() - 1);
        const auto color = parseHexColor(base::trim(part.substr(hash)));
        if (!place || *place < 0 || *place > 1 || !color)
            return std::nullopt;
        gradient.push_back({*place, *color});
    }
    std::ranges::stable_sort(gradient, {}, &Stop::at);
    return gradient;
}

std::string formatGradient(const Gradient& gradient) {
    std::vector<std::string> parts;
    for (const auto& [at, color] : gradient)
        parts.push_back(base::format("{} #{:02x}{:02x}{:02x}", base::formatNumber(at), color[0], color[1], color[2]));
    return base::join(parts, ", ");
}

std::array<double, 3> colorAt(const Gradient& gradient, double place) {
    const auto above = std::ranges::upper_bound(gradient, place, {}, &Stop::at);
    const Stop& from = above == gradient.begin() ? *above : above[-1];
    const Stop& to = above == gradient.end() ? from : *above;
    const double share = to.at > from.at ? (place - from.at) / (to.at - from.at) : 0;
    std::array<double, 3> color{};
    for (std::size_t i = 0; i < color.size(); ++i)
        color[i] = std::lerp(from.color[i], to.color[i], share) / 255;
    return color;
}

} // namespace glsl
