#include "ui/numbers.hpp"

#include "base/text.hpp"

#include <cmath>

namespace ui {

std::string shortNumber(double number, glsl::Scalar scalar, int digits) {
    if (scalar == glsl::Scalar::Bool)
        return number != 0 ? "true" : "false";
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN" : number > 0 ? "∞" : "−∞";
    // Pixel coordinates keep their half.
    const double size = std::abs(number);
    const int whole = size >= 1 && size < 1e7 ? static_cast<int>(std::log10(size)) + 2 : 0;
    const std::string text = scalar == glsl::Scalar::Float
                                 ? base::format("{:.{}g}", number + 0.0, std::max(digits, whole))
                                 : base::format("{:.0f}", number);
    return text.starts_with('-') ? "−" + text.substr(1) : text;
}

std::string shortValue(const render::Numbers& numbers, glsl::Type type, int digits) {
    std::vector<std::string> parts;
    for (const double number : std::span(numbers).first(type.size))
        parts.push_back(shortNumber(number, type.scalar, digits));
    return type.size == 1 ? parts[0] : "(" + base::join(parts, ", ") + ")";
}

} // namespace ui
