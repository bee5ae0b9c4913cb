#include "reference/builtins.hpp"

#include "base/resources.hpp"
#include "stored/toml_reader.hpp"

#include <algorithm>
#include <cmath>

namespace reference {
namespace {

// `RESULT (PARAMETER, ...)` for a function, or a variable's type.
Definition formOf(const std::string& name, std::string_view text) {
    const std::size_t open = text.find('(');
    Definition form{open == std::string_view::npos ? Definition::Kind::Variable : Definition::Kind::Function, name,
                    std::string(base::trim(text.substr(0, open)))};
    if (open != std::string_view::npos)
        for (const std::string_view part : base::split(text.substr(open + 1, text.size() - open - 2), ','))
            form.parts.emplace_back(base::trim(part));
    return form;
}

double smoothStep(double t) {
    t = std::clamp(t, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

constexpr double turn = 6.2832;
constexpr auto shapes = std::to_array<Shape>({
    {"smoothstep(0.2, 0.8, x)", {0, 1}, [](double x) { return smoothStep((x - 0.2) / 0.6); }},
    {"step(0.5, x)", {0, 1}, [](double x) { return x < 0.5 ? 0.0 : 1.0; }},
    {"mix(0.2, 0.8, x)", {0, 1}, [](double x) { return 0.2 + 0.6 * x; }},
    {"clamp(x, 0.0, 1.0)", {-1, 2}, [](double x) { return std::clamp(x, 0.0, 1.0); }},
    {"min(x, 0.5)", {-1, 2}, [](double x) { return std::min(x, 0.5); }},
    {"max(x, 0.5)", {-1, 2}, [](double x) { return std::max(x, 0.5); }},
    {"fract(x)", {-2, 2}, [](double x) { return x - std::floor(x); }},
    {"mod(x, 2.0)", {-4, 4}, [](double x) { return x - 2 * std::floor(x / 2); }},
    {"floor(x)", {-2, 2}, [](double x) { return std::floor(x); }},
    {"ceil(x)", {-2, 2}, [](double x) { return std::ceil(x); }},
    {"round(x)", {-2, 2}, [](double x) { return std::round(x); }},
    {"roundEven(x)", {-2, 2}, [](double x) { return std::nearbyint(x); }},
    {"trunc(x)", {-2, 2}, [](double x) { return std::trunc(x); }},
    {"abs(x)", {-1, 1}, [](double x) { return std::abs(x); }},
    {"sign(x)", {-1, 1}, [](double x) { return x > 0   ? 1.0
                                               : x < 0 ? -1.0
                                                       : 0.0; }},
    {"pow(x, 3.0)", {0, 1}, [](double x) { return x * x * x; }},
    {"sqrt(x)", {0, 4}, [](double x) { return std::sqrt(x); }},
    {"inversesqrt(x)", {0.25, 4}, [](double x) { return 1 / std::sqrt(x); }},
    {"exp(x)", {-3, 1}, [](double x) { return std::exp(x); }},
    {"exp2(x)", {-2, 2}, [](double x) { return std::exp2(x); }},
    {"log(x)", {0.1, 4}, [](double x) { return std::log(x); }},
    {"log2(x)", {0.25, 4}, [](double x) { return std::log2(x); }},
    {"sin(x)", {-turn, turn}, [](double x) { return std::sin(x); }},
    {"cos(x)", {-turn, turn}, [](double x) { return std::cos(x); }},
    {"tan(x)", {-1.3, 1.3}, [](double x) { return std::tan(x); }},
    {"asin(x)", {-1, 1}, [](double x) { return std::asin(x); }},
    {"acos(x)", {-1, 1}, [](double x) { return std::acos(x); }},
    {"atan(x)", {-6, 6}, [](double x) { return std::atan(x); }},
    {"sinh(x)", {-2, 2}, [](double x) { return std::sinh(x); }},
    {"cosh(x)", {-2, 2}, [](double x) { return std::cosh(x); }},
    {"tanh(x)", {-3, 3}, [](double x) { return std::tanh(x); }},
});

} // namespace

std::span<const Builtin> builtins() {
    static const std::vector<Builtin> all = [] {
        constexpr const char* file = "assets/builtins.toml";
        const toml::table table = stored::parseToml(base::resource(file), file);
        std::vector<Builtin> found;
        for (const auto& [key, value] : table) {
            const toml::table& entry = *value.as_table();
            Builtin builtin{
                std::string(key.str()), {}, stored::requiredString(entry, "en"), stored::requiredString(entry, "zh")};
            const std::string forms = stored::requiredString(entry, "forms");
            for (const std::string_view form : base::split(forms, '|'))
                builtin.forms.push_back(formOf(builtin.name, base::trim(form)));
            found.push_back(std::move(builtin));
        }
        return found;
    }();
    return all;
}

const Builtin* findBuiltin(std::string_view name) {
    const auto found = std::ranges::find(builtins(), name, &Builtin::name);
    return found == builtins().end() ? nullptr : &*found;
}

const Shape* shapeOf(std::string_view name) {
    const auto* found = std::ranges::find(
        shapes, name, [](const Shape& shape) { return shape.formula.substr(0, shape.formula.find('(')); });
    return found == shapes.end() ? nullptr : found;
}

} // namespace reference
