#include "base/text.hpp"
#include "dialects/tabs.hpp"
#include "difference.hpp"
#include "sketch/scenes.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"

#include <gmock/gmock.h>

namespace scenes_test {
namespace {

using support::renderer;

// Odd sides with no common factor, and a moment at which everything that moves has moved.
constexpr glm::ivec2 size{97, 61};
constexpr double moment = 1.7;
constexpr double visibleLevels = 4;

std::vector<std::string> sceneNames() {
    std::vector<std::string> names;
    std::ranges::transform(sketch::scenes(), std::back_inserter(names), &sketch::Scene::name);
    return names;
}

// Only switches are baked, so that moving a slider costs no compile.
render::Request requestFor(const std::string& text, const sketch::Assignments& values = {}) {
    render::Request request = support::textRequest(text, size, values);
    request.baking = glsl::Baking::Switches;
    request.view.moment.time = moment;
    return request;
}

// The same with lists and checkboxes left as uniforms too, so that one program serves every value.
render::Request unbaked(render::Request request) {
    auto shader = std::make_shared<glsl::Shader>(*request.shader);
    for (glsl::Parameter& parameter : shader->parameters) {
        if (parameter.widget == glsl::Widget::Checkbox || parameter.widget == glsl::Widget::Combobox)
            parameter.widget = glsl::Widget::Slider;
    }
    request.shader = shader;
    return request;
}

void expectUsableField(const render::Request& request) {
    const image::Field field = renderer().field(request);
    ASSERT_TRUE(std::ranges::all_of(field.pixels(), [](float value) { return value >= 0 && value <= 1; }));
    const auto [lowest, highest] = std::ranges::minmax(field.pixels());
    EXPECT_GT(highest - lowest, 0.1);
}

void expectValid(const std::string& source, const std::string& what) {
    const support::TemporaryFolder folder;
    const auto outcome = support::runProgram({GLSLANG_VALIDATOR, folder.write("scene.frag", source).string()});
    EXPECT_EQ(outcome.status, 0) << what << ": " << outcome.output << outcome.errors;
    EXPECT_THAT(outcome.output, testing::Not(testing::HasSubstr("WARNING"))) << what;
}

// Each other entry of a list; the other state of a checkbox; a good way along a slider.
std::vector<glsl::Value> otherValues(const glsl::Parameter& parameter, const glsl::Value& now) {
    if (parameter.widget == glsl::Widget::Checkbox)
        return {glsl::Value::of(1 - now.scalar())};
    std::vector<glsl::Value> others;
    for (std::size_t choice = 0; choice < parameter.choices.size(); ++choice)
        if (static_cast<double>(choice) != now.scalar())
            others.push_back(glsl::Value::of(static_cast<double>(choice)));
    if (!others.empty())
        return others;
    const bool isColor = parameter.widget == glsl::Widget::Color;
    glsl::Value moved = now;
    for (int i = 0; i < parameter.type.size; ++i) {
        const double low = isColor ? 0 : parameter.minimum.numbers[i];
        const double high = isColor ? 1 : parameter.maximum.numbers[i];
        const bool goesDown = parameter.name.ends_with("_octaves") || now.numbers[i] > (low + high) / 2;
        const double number = std::lerp(low, high, goesDown ? 0.03 : 0.83);
        moved.numbers[i] = parameter.type.isWhole() ? std::round(number) : number;
    }
    return {moved};
}

class EveryScene : public testing::TestWithParam<std::string> {
protected:
    const sketch::Scene& scene = *sketch::findScene(GetParam());
    const std::string text{scene.source};
    const render::Request plain = requestFor(text);
    const render::Request flexible = unbaked(plain);

    // A preset that leaves the text alone needs no new program.
    [[nodiscard]] render::Request with(const sketch::Assignments& values) const {
        if (sketch::textFor(text, values) != text)
            return requestFor(text, values);
        render::Request request = flexible;
        sketch::assignValues(*plain.shader, values, request.values);
        return request;
    }

    // A control may matter only in one of the scene's modes, which its presets show.
    [[nodiscard]] bool changesThePicture(const glsl::Parameter& parameter) const {
        std::vector<sketch::Preset> starts{{}};
        starts.insert(starts.end(), scene.presets.begin(), scene.presets.end());
        return std::ranges::any_of(starts, [&](const sketch::Preset& start) {
            render::Request request = with(start.values);
            const image::Picture before = renderer().color(request);
            return std::ranges::all_of(otherValues(parameter, parameter.valueIn(request.values)), [&](auto value) {
                request.values[parameter.name] = value;
                return largestDifference(before, renderer().color(request)) >= 2;
            });
        });
    }
};

TEST(Scenes, AreTheOnesThatScriptsDependOn) {
    EXPECT_THAT(sceneNames(),
                testing::ElementsAre("basics", "waves", "fbm-1d", "noise", "fbm", "turbulence", "ridge", "multifractal",
                                     "compare", "warp", "flow", "eroded", "clouds", "stone", "terrain", "water",
                                     "island", "ink", "mountains", "planet", "volume", "cells"));
}

TEST(Scenes, TileUnlessTheyCannot) {
    const auto canTile = [](const std::string& name) {
        return glsl::findParameter(support::sceneRequest(name, size).shader->parameters, "u_tile") != nullptr;
    };
    for (const char* name : {"fbm", "turbulence", "ridge", "warp", "clouds", "stone", "terrain", "water"})
        EXPECT_TRUE(canTile(name)) << name;
    for (const char* name : {"waves", "fbm-1d", "island"})
        EXPECT_FALSE(canTile(name)) << name;
}

TEST_P(EveryScene, CompilesCleanlyAndNeedsNoLoopGuard) {
    for (const glsl::Diagnostic& diagnostic : renderer().compile(plain))
        ADD_FAILURE() << diagnostic.text();
    EXPECT_TRUE(plain.shader->hasField);
    for (const glsl::Baking baking : {glsl::Baking::Switches, glsl::Baking::Integers}) {
        render::Request request = plain;
        request.baking = baking;
        const glsl::Prepared prepared = glsl::prepare(*request.shader, request.variant(glsl::Output::Color));
        EXPECT_THAT(prepared.guardedLoops, testing::IsEmpty());
        expectValid(prepared.text, "prepared");
    }
}

TEST(Baking, FadedOctavesAreCompiledOutAndThePictureStays) {
    for (const char* scene : {"fbm", "warp", "turbulence"}) {
        for (const double zoom : {1.0, 0.4, 3.0}) {
            render::Request request = support::sceneRequest(
                scene, {200, 120}, {{"u_octaves", "12"}, {"u_filter", "true"}, {"u_scale", "3.3"}});
            request.view.framing.zoom = zoom;
            const image::Picture general = renderer().color(request);
            request.baking = fullestBaking(request);
            EXPECT_EQ(request.baking, glsl::Baking::Detail);
            EXPECT_THAT(glsl::prepare(*request.shader, request.variant(glsl::Output::Color)).text,
                        testing::HasSubstr("fbmlab_turn"));
            EXPECT_LE(largestDifference(general, renderer().color(request)), 1) << scene << " at " << zoom;
        }
    }
    EXPECT_EQ(fullestBaking(support::sceneRequest("fbm", {200, 120}, {{"u_octaves", "2"}, {"u_filter", "true"}})),
              glsl::Baking::Integers);
}

TEST(Baking, ASplitLoopTakesTheSameTurns) {
    for (const char* loop : {"for (int i = 0; i < u_octaves; i++) { n += 1.0 + 0.0 * visibility(noise, 1.0); }",
                             "for (int i = 0; i < 40; i++) { n += 1.0 + 0.0 * visibility(noise, 1.0); }",
                             "for (int i = 0; i < 3; i++) { int k = i; n += float(k) + visibility(noise, 1.0); }",
                             "for (int i = 0; i < 9; i++) { if (i == 5) break; n += visibility(noise, 1.0); }",
                             "for (int i = 0; i < 9; i++) { if (i == 5) continue; n += visibility(noise, 1.0); }",
                             "if (n > 0.0) for (int i = 0; i < 9; i++) { n += visibility(noise, 1.0); } else n = 7.0;",
                             "int i = 0; for (; i++ < 5;) { n += visibility(noise, 1.0); } n += float(i);"}) {
        render::Request request = support::textRequest(
            "#include <fbmlab/layers.glsl>\nuniform int u_octaves; //! slider[1, 11, 12]\nvoid main() { float n = 0.0;\n"
            "Noise noise = plainNoise(0, 0, vec2(99));\n" +
                std::string(loop) + "\ngl_FragColor = vec4(n / 50.0); }",
            {2, 2});
        const image::Picture whole = renderer().color(request);
        request.baking = glsl::Baking::Detail;
        EXPECT_GT(whole.at(0, 0).r, 0);
        EXPECT_EQ(largestDifference(whole, renderer().color(request)), 0) << loop;
    }
}

TEST_P(EveryScene, DrawsTheSameBakedAndStandalone) {
    render::Request baked = plain;
    baked.baking = glsl::Baking::Integers;
    image::Picture picture = renderer().color(baked);
    EXPECT_LE(largestDifference(picture, renderer().color(plain)), 1);

    picture = renderer().color(beforeErosion(baked)); // which no other host has
    const dialects::Tabs es = dialects::tabsOf(*plain.shader, {}, dialects::Dialect::Es300);
    for (const dialects::Tab& tab : es.tabs)
        expectValid(tab.code, "GLSL ES");
    if (es.tabs.size() == 1) {
        EXPECT_LE(largestDifference(picture, renderer().color(requestFor(es.whole))), 1);
    }

    const dialects::Tabs shadertoy = dialects::tabsOf(*plain.shader, {}, dialects::Dialect::Shadertoy);
    for (const dialects::Tab& tab : shadertoy.tabs)
        expectValid(
            "#version 300 es\nprecision highp float;\nprecision highp int;\nuniform vec3 iResolution;\n"
            "uniform float iTime, iTimeDelta;\nuniform vec4 iMouse;\nuniform sampler2D iChannel0;\nout vec4 shown;\n" +
                tab.code + "void main() { mainImage(shown, gl_FragCoord.xy); }\n",
            "Shadertoy");
    EXPECT_LE(largestDifference(picture, renderer().color(requestFor(shadertoy.whole))), 1);
}

TEST_P(EveryScene, AnswersToEveryControlAndPreset) {
    expectUsableField(flexible);
    for (const glsl::Parameter& parameter : plain.shader->parameters) {
        EXPECT_NE(parameter.widget, glsl::Widget::Plain) << parameter.name;
        EXPECT_TRUE(changesThePicture(parameter)) << parameter.name;
    }
    EXPECT_GE(scene.presets.size(), 2U);
    std::vector<image::Picture> pictures;
    for (const sketch::Preset& preset : scene.presets) {
        SCOPED_TRACE(preset.name);
        const render::Request request = with(preset.values);
        expectUsableField(request);
        const image::Picture picture = renderer().color(request);
        for (const image::Picture& earlier : pictures)
            EXPECT_GE(largestDifference(earlier, picture), visibleLevels);
        pictures.push_back(picture);
    }
}

TEST_P(EveryScene, HasAFieldInRangeAtBothEndsOfEverySlider) {
    for (const glsl::Parameter& parameter : plain.shader->parameters) {
        if (parameter.widget != glsl::Widget::Slider)
            continue;
        for (const glsl::Value& end : {parameter.minimum, parameter.maximum}) {
            render::Request request = flexible;
            request.values[parameter.name] = end;
            const image::Field field = renderer().field(request);
            EXPECT_TRUE(std::ranges::all_of(field.pixels(), [](float value) { return value >= 0 && value <= 1; }))
                << parameter.name << " = " << parameter.format(end);
        }
    }
}

TEST_P(EveryScene, HasTweaksThatApplyOnceAndShow) {
    EXPECT_THAT(scene.tweaks, testing::Not(testing::IsEmpty()));
    const image::Picture before = renderer().color(plain);
    for (const sketch::Tweak& tweak : scene.tweaks) {
        SCOPED_TRACE(tweak.name);
        ASSERT_THAT(text, testing::HasSubstr(tweak.find));
        EXPECT_EQ(text.find(tweak.find), text.rfind(tweak.find));
        EXPECT_THAT(text, testing::Not(testing::HasSubstr(tweak.replace)));
        const std::string edited = base::replaceAll(text, tweak.find, tweak.replace);
        EXPECT_EQ(edited.find(tweak.replace), edited.rfind(tweak.replace));
        const render::Request request = requestFor(edited);
        EXPECT_GE(largestDifference(before, renderer().color(request)), visibleLevels);
        for (const dialects::Tab& tab : dialects::tabsOf(*request.shader, {}, dialects::Dialect::Es300).tabs)
            expectValid(tab.code, "GLSL ES");
    }
}

// Wrapping the coordinate would repeat too, with a seam; so the field must also be continuous across the edges.
void expectSeamless(render::Request request) {
    const auto at = [&](glm::dvec2 origin) -> const render::Request& {
        request.view.framing.origin = origin;
        return request;
    };
    const image::Field field = renderer().field(at({0, 0}));
    const image::Picture picture = renderer().color(at({0, 0}));
    for (const glm::dvec2 neighbour :
         {glm::dvec2(size.x, 0), glm::dvec2(0, -size.y), glm::dvec2(-3 * size.x, 2 * size.y)}) {
        EXPECT_LE(largestDifference(field, renderer().field(at(neighbour))), 1.0 / 65535);
        EXPECT_LE(largestDifference(picture, renderer().color(at(neighbour))), 1);
    }
    constexpr double hair = 1.0 / 4096;
    const image::Field before = renderer().field(at(glm::dvec2(-0.5 - hair)));
    EXPECT_LE(largestDifference(before, renderer().field(at(glm::dvec2(-0.5 + hair)))), 0.01);
}

class EveryTilingScene : public EveryScene {};

TEST_P(EveryTilingScene, RepeatsWithNoSeamForEveryKindOfNoise) {
    render::Request request = with({{"u_tile", "true"}});
    // Its panels meet at edges of their own, so it is looked at one field at a time.
    if (scene.name == "compare")
        request = with({{"u_tile", "true"}, {"u_mode", "Warp"}});
    request.values["u_scale"] = glsl::Value::of(2.7);
    request.values["u_lacunarity"] = glsl::Value::of(1.83);
    request.values["u_shift"] = glsl::Value::of(1);
    const glsl::Parameter* kinds = glsl::findParameter(request.shader->parameters, "u_noise");
    for (std::size_t kind = 0; kind < (kinds != nullptr ? kinds->choices.size() : 1); ++kind) {
        SCOPED_TRACE(kind);
        request.values["u_noise"] = glsl::Value::of(static_cast<double>(kind));
        expectUsableField(request);
        expectSeamless(request);
    }
}

std::vector<std::string> tilingSceneNames() {
    std::vector<std::string> names = sceneNames();
    std::erase_if(names, [](const std::string& name) { return !sketch::findScene(name)->source.contains("u_tile;"); });
    return names;
}

std::string caseName(const testing::TestParamInfo<std::string>& info) {
    return base::replaceAll(info.param, "-", "_");
}

INSTANTIATE_TEST_SUITE_P(, EveryScene, testing::ValuesIn(sceneNames()), caseName);
INSTANTIATE_TEST_SUITE_P(, EveryTilingScene, testing::ValuesIn(tilingSceneNames()), caseName);

} // namespace
} // namespace scenes_test
