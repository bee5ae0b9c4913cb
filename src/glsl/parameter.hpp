#pragma once

#include "glsl/code.hpp"
#include "glsl/gradient.hpp"
#include "glsl/sampler.hpp"
#include "glsl/vocabulary.hpp"

#include <array>

namespace glsl {

struct Value {
    std::array<double, 4> numbers{};
    std::string file;  // a sampler's image
    Gradient gradient; // or its colours
    [[nodiscard]] double scalar() const { return numbers[0]; }
    [[nodiscard]] bool namesFile() const { return !file.empty() && !file.starts_with(standInPrefix); }
    static Value of(double number) { return {{number}, {}}; }
    bool operator==(const Value&) const = default;
};

using Values = std::map<std::string, Value, std::less<>>;

// The last two are only ever read from an annotation: such a sampler becomes a Feed.
enum class Widget : std::uint8_t { Plain, Slider, Checkbox, Color, Combobox, Texture, Ramp, Buffer, Keyboard };

// Where in the sketch's own text a parameter's default is written, or could be.
struct DefaultSite {
    enum class Form : std::uint8_t { None, Annotation, Initializer, NewAnnotation, NewInitializer, NewLine, NewOption };
    Form form = Form::None;
    std::size_t offset = 0;
    std::size_t length = 0;
};

// A uniform that the user controls.
struct Parameter {
    std::string name;
    std::string glslName; // differs where the name clashes with GLSL 3.30
    std::string label;
    std::string help;
    Type type;
    Widget widget = Widget::Plain;
    Value initial;
    Value minimum;
    Value maximum;
    std::vector<std::string> choices;
    Location at;
    DefaultSite site;
    Sampler sampler;
    bool isOfOtherPass = false; // listed by a shader whose own code does not declare it

    [[nodiscard]] std::string typeName() const {
        return type.scalar == Scalar::Sampler ? std::string(sampler.typeName()) : type.name();
    }
    [[nodiscard]] const Value& valueIn(const Values& values) const;
    [[nodiscard]] bool isMovedIn(const Values& values) const;
    // Whether saving can write it into the sketch.
    [[nodiscard]] bool canStore(const Value& value) const;
    // "0.5" or "0.1,0.2,0.3", as --set takes it.
    [[nodiscard]] std::string format(const Value& value, std::string_view separator = ",") const;
    [[nodiscard]] std::string literal(const Value& value) const;
    // Throws base::UsageError, saying what the parameter takes.
    [[nodiscard]] Value parse(std::string_view text) const;
    // Whether the type can hold it. The ends of a slider do not count.
    [[nodiscard]] bool accepts(const Value& value) const;
};

const Parameter* findParameter(std::span<const Parameter> parameters, std::string_view name);

// The text with each value that differs from its default written in as the new default.
std::string writeDefaults(std::string_view text, std::span<const Parameter> parameters, const Values& values);

} // namespace glsl
