#include "checks.hpp"

#include <rapidcheck/gtest.h>

namespace {

using namespace checks;
using glsl::Widget;
using testing::ContainsRegex;
using testing::ElementsAre;

glsl::Parameter parameterOf(const std::string& declaration) {
    const auto shader = analyzed(declaration + "\nvoid main() {}");
    EXPECT_TRUE(shader->diagnostics.empty()) << shader->diagnostics[0].text();
    return shader->parameters.at(0);
}

std::string rangeOf(const std::string& declaration) {
    const glsl::Parameter parameter = parameterOf(declaration);
    return base::format("{} | {} | {} | {}", parameter.format(parameter.minimum), parameter.format(parameter.initial),
                        parameter.format(parameter.maximum), parameter.label);
}

std::string initialOf(const std::string& declaration) {
    const glsl::Parameter parameter = parameterOf(declaration);
    return parameter.format(parameter.initial);
}

std::string saved(const std::string& text, const sketch::Assignments& assignments) {
    const auto request = support::textRequest(text + "\nvoid main() {}", {}, assignments);
    return writeDefaults(text, request.shader->parameters, request.values);
}

TEST(Annotations, Sliders) {
    EXPECT_EQ(rangeOf("uniform float g; //! slider[0, 0.5, 1] Gain"), "0 | 0.5 | 1 | Gain");
    EXPECT_EQ(rangeOf("uniform highp int n;//!SLIDER[ -1,6,12 ]"), "-1 | 6 | 12 | n");
    EXPECT_EQ(rangeOf("uniform vec2 w; //! slider[(-1, -2), (.2, 0.), 1e1] Wind // note"),
              "-1,-2 | 0.2,0 | 10,10 | Wind");
    EXPECT_EQ(rangeOf("uniform float g; //！slider【0，0.5，1】　增益"), "0 | 0.5 | 1 | 增益");
    EXPECT_EQ(rangeOf("uniform float g; //! slider[0, 0.5, 1] \xD4\xF6\xD2\xE6"), "0 | 0.5 | 1 | g");
    EXPECT_EQ(rangeOf("uniform float u_time; //! slider[0, 2, 9]"), "0 | 2 | 9 | u_time");
}

TEST(Annotations, OtherControls) {
    EXPECT_EQ(parameterOf("uniform bool b; //! checkbox[true]").widget, Widget::Checkbox);
    EXPECT_EQ(initialOf("uniform bool b; //! checkbox[true]"), "true");
    EXPECT_EQ(parameterOf("uniform vec3 c; //! color[0.2, 0.4, 0.8]").widget, Widget::Color);
    EXPECT_EQ(initialOf("uniform vec4 c; //! color[0.2, 0.4, 0.8]"), "0.2,0.4,0.8,1");
    EXPECT_EQ(initialOf("uniform sampler2D t; //! texture[\"岩石 (1).png\"]"), "岩石 (1).png");
    const glsl::Parameter list = parameterOf(R"(uniform int k; //! combobox[1, "Value, plain", "梯度"])");
    EXPECT_THAT(list.choices, ElementsAre("Value, plain", "梯度"));
    EXPECT_EQ(list.parse("梯度"), list.initial);
    EXPECT_THROW((void)list.parse("2"), base::UsageError);
}

TEST(Annotations, APlainUniformStartsFromItsInitialiser) {
    EXPECT_EQ(rangeOf("uniform float x;"), "0 | 0 | 1 | x");
    EXPECT_EQ(rangeOf("const float K = 2.0;\nuniform float x = -K * sqrt(4.0);"), "-8 | -4 | 8 | x");
    EXPECT_EQ(initialOf("uniform vec3 c = vec3(255, 51, 0) / 255.0;"), "1,0.2,0");
    EXPECT_EQ(initialOf("uniform bvec2 b = bvec2(true, 0);"), "true,false");
    EXPECT_EQ(parameterOf("//! fbmlab 1\n// How rough\n// it is.\nuniform float x;").help, "How rough it is.");
    EXPECT_EQ(parameterOf("// \xD4\xF6\xD2\xE6\nuniform float x;").help, "");
}

TEST(Annotations, DefaultsAndValuesReachThePicture) {
    const std::string text =
        "uniform float r = 0.2, g = 0.4;\nuniform int b; //! slider[0, 3, 5]\nuniform float unused;\n"
        "void main() { gl_FragColor = vec4(r, g, float(b) / 5.0, 1); }";
    EXPECT_EQ(centreOf(support::textRequest(text, {})), "51 102 153");
    EXPECT_EQ(centreOf(support::textRequest(text, {}, {{"g", "1"}, {"b", "1"}, {"unused", "7"}})), "51 255 51");
}

TEST(Annotations, AMalformedOneIsALocatedWarningAndLeavesAPlainControl) {
    for (const std::string annotation :
         {"slider", "slider[]", "slider[0, 1]", "slider[0, 0,5, 1]", "slider[1, 0.5, 0]", "slider[0, x, 1]",
          "slider[0, 0.5, 1", "slider[0, nan, 1]", "slider[0, 1e99, 1]", "slidr[0, 0.5, 1]", "color[1, 0, 0]",
          "checkbox[true]", "combobox[0, \"A\"]", "texture[\"a.png]", "slider[(0, 0), (1, 1), (2, 2)]"}) {
        const auto shader = analyzed("\nuniform float x = 0.25; //! " + annotation + "\nvoid main() {}");
        ASSERT_EQ(shader->diagnostics.size(), 1U) << annotation;
        EXPECT_THAT(shader->diagnostics[0].text(), testing::StartsWith("test.frag:2:25: warning: "));
        EXPECT_EQ(shader->parameters.at(0).initial.scalar(), 0.25);
    }
    EXPECT_EQ(parameterOf("uniform float x; //! a documentation comment").widget, Widget::Plain);
}

TEST(Annotations, WhatCannotBeAControlIsSaid) {
    EXPECT_THAT(complaints("uniform mat2 m;\nvoid main() { gl_FragColor = vec4(m); }"),
                ContainsRegex(":1:14: warning: m gets no control"));
    EXPECT_THAT(complaints("//! fbmlab 3\nvoid main() {}"), ContainsRegex(":1:1: error: .*version 3"));
}

TEST(SavingDefaults, ChangesOnlyTheDefault) {
    EXPECT_EQ(saved("\xEF\xBB\xBFuniform float g;  //! slider[0 ,.50, 1.] 增益\r\n// \xC9\xBD\r", {{"g", "0.25"}}),
              "\xEF\xBB\xBFuniform float g;  //! slider[0 ,0.25, 1.] 增益\r\n// \xC9\xBD\r");
    EXPECT_EQ(saved("uniform float g; //! slider[0, .50, 1]", {{"g", "0.5"}}),
              "uniform float g; //! slider[0, .50, 1]");
    EXPECT_EQ(saved("uniform vec3 c; //! color[1, 1, 1]", {{"c", "0,0.5,1"}}), "uniform vec3 c; //! color[0, 0.5, 1]");
    EXPECT_EQ(saved("#define HALF 0.5\nuniform float a = HALF, b = 1.;", {{"a", "2"}}),
              "#define HALF 0.5\nuniform float a = 2.0, b = 1.;");
}

TEST(SavingDefaults, GivesAPlainUniformAnAnnotationWhereOneFits) {
    EXPECT_EQ(saved("uniform float a;", {{"a", "2.5"}}), "uniform float a; //! slider[0, 2.5, 3]");
    EXPECT_EQ(saved("uniform bool b; // why", {{"b", "1"}}), "uniform bool b; //! checkbox[true] // why");
    EXPECT_EQ(saved("uniform float a; /* two\nlines */", {{"a", "1"}}), "uniform float a = 1.0; /* two\nlines */");
    EXPECT_EQ(saved("uniform sampler2D t;", {{"t", "a.png"}}), "uniform sampler2D t; //! texture[\"a.png\"]");
    EXPECT_EQ(saved("uniform sampler2D t;", {{"t", "a\"\n.png"}}), "uniform sampler2D t;");
}

const std::vector<std::string> declarations{
    "uniform float @; //! slider[0, 0.5, 1] Label",
    "uniform vec2 @; //！slider［0，（0.5，1），1］标签",
    "uniform int @;//!slider[1,6,12]",
    "uniform vec4 @; //! color[0.1, 0.2, 0.3]",
    "uniform bool @; //! checkbox[false]",
    R"(uniform int @; //! combobox[0, "A", "B"])",
    R"(uniform sampler2D @; //! texture["a.png"])",
    "uniform sampler2D @; // plain",
    "uniform vec3 @ = vec3(1) / 3.0;",
    "uniform uint @ /* inner */ , @b = 2u;",
    "uniform bvec2 @; uniform ivec3 @b;",
    "uniform float\n@\n; /* block */",
    "uniform float @; //! prose",
};

glsl::Value anyValueFor(const glsl::Parameter& parameter) {
    if (parameter.widget == Widget::Texture)
        return {{}, *rc::gen::element<std::string>("b.png", "纹理/岩石，1.jpg", "c://d [2].png")};
    glsl::Value value;
    const bool twoWay = parameter.type.scalar == glsl::Scalar::Bool || parameter.widget == Widget::Combobox;
    const int lowest = parameter.type.scalar == glsl::Scalar::Uint ? 0 : -2000000000;
    for (double& number : std::span(value.numbers).first(parameter.type.size)) {
        number = *rc::gen::resize(100, twoWay ? rc::gen::inRange(0, 2) : rc::gen::inRange(lowest, 2000000000));
        if (parameter.type.scalar == glsl::Scalar::Float)
            number = static_cast<float>(std::ldexp(number, *rc::gen::resize(100, rc::gen::inRange(-70, 40))));
    }
    return value;
}

RC_GTEST_PROP(SavingDefaults, WhatIsSavedIsReadBack, ()) {
    std::string text;
    for (int i = *rc::gen::inRange(1, 12); i > 0; --i)
        text += base::replaceAll(*rc::gen::elementOf(declarations), "@", base::format("u{}", i)) +
                *rc::gen::element<std::string>("\n", "\r\n", "  \n\n");
    text += "void main() {}";
    const auto before = analyzed(text);
    RC_ASSERT(writeDefaults(text, before->parameters, {}) == text);
    glsl::Values values;
    for (const glsl::Parameter& parameter : before->parameters)
        if (*rc::gen::arbitrary<bool>())
            values[parameter.name] = anyValueFor(parameter);

    const std::string written = writeDefaults(text, before->parameters, values);
    RC_LOG(written);
    const auto after = analyzed(written);
    RC_ASSERT(after->diagnostics.empty());
    RC_ASSERT(after->parameters.size() == before->parameters.size());
    for (const glsl::Parameter& old : before->parameters) {
        const glsl::Parameter& now = *findParameter(after->parameters, old.name);
        RC_ASSERT(now.format(now.initial) == old.format(old.valueIn(values)));
        RC_ASSERT(now.label == old.label);
    }
    RC_ASSERT(writeDefaults(written, after->parameters, values) == written);
}

} // namespace
