// Seeing inside a shader, with real keys and clicks.
#include "window/fixture.hpp"

#include <regex>

namespace {

constexpr const char* summing = R"(uniform float u_gain; //! slider[0, 0.5, 1]
void main() {
    float sum = 0.0, amplitude = 0.4;
    for (int i = 0; i < 3; i++) {
        sum += amplitude;
        amplitude *= u_gain;
    }
    float x = gl_FragCoord.x;
    gl_FragColor = vec4(1.0, 0.2, 0.0, 1.0);
}
)";

support::Condition isNear(const std::string& pointer, double expected) {
    return [=](const State& now) { return std::abs(now.value(State::json_pointer(pointer), -9.0) - expected) < 1e-5; };
}

} // namespace

TEST_F(Window, OneClickShowsAVariableItsTurnsFollowTheSlidersAndEscReturns) {
    RunningWindow& app = edit(summing);
    selectLine(5);
    app.click("eye/5");
    expectColor(179, 179);
    app.until("/inside/shown/turns", 3);
    app.until("/inside/strip", 3);
    const State compiles = app.state()["compiles"];
    app.click("turn/1");
    expectColor(102, 102);
    app.press("Right");
    expectColor(153, 153);
    app.fill("control/u_gain/box", "0.25");
    expectColor(128, 128);
    EXPECT_EQ(app.state()["compiles"], compiles);
    app.press("Escape");
    expectColor(255, 51);
}

TEST_F(Window, AWatchStaysOnItsLineThroughEditsAndSaysWhenItsVariableIsGone) {
    RunningWindow& app = edit(summing);
    selectLine(5);
    app.press("Left");
    app.press("ctrl+i");
    app.until("/inside/shown/watch", "sum@5");
    app.press("ctrl+Home");
    app.type("\n\n");
    app.until("/inside/shown/watch", "sum@7");
    app.press("ctrl+h");
    app.type("sum");
    app.fill("replace", "total");
    app.click("replace/all");
    app.until([](const State& now) { return now["inside"]["problem"].dump().contains("no variable sum"); });
    expectColor(255, 51);
    EXPECT_FALSE(text().contains("sum"));
}

TEST_F(Window, APinnedPixelShowsEachAssignmentAndThePointerReadsTheField) {
    RunningWindow& app = edit(summing);
    app.click("picture", {0.25, 0.5});
    app.until(isNear("/inside/pinned/sum@5/2", 0.7));
    const int x = app.until(isNear("/inside/pointed/2", 0.2126 + 0.7152 * 0.2))["inside"]["pointed"][0];
    EXPECT_EQ(app.state()["inside"]["pinned"]["x@8"][0], x + 0.5);
    EXPECT_NEAR(x, app.state()["picture"]["size"][0].get<double>() / 4, 1.5);
    app.fill("control/u_gain/box", "0.25");
    app.until(isNear("/inside/pinned/sum@5/1", 0.5));
    app.click("note/6");
    app.until("/inside/shown/watch", "amplitude@6");
    app.press("Escape");
    app.press("Escape");
    app.until("/inside/pinned", State::object());
}

TEST_F(Window, AFixIsOneClickAndOneUndoAndTheDriversWordsAreAnother) {
    const std::string broken = base::replaceAll(plainSketch, "0.4;", "0.4");
    RunningWindow& app = launch({home.write("a.frag", broken), "--lang", "zh"});
    app.click("error/0/driver");
    app.pointIn("error/0/words");
    app.click("error/0/fix");
    expectColor(51, 102);
    EXPECT_EQ(text(), plainSketch);
    app.press("ctrl+z");
    app.until("/text", broken);
}

TEST_F(Window, TypingAWholeShaderGivesWhatWasTyped) {
    RunningWindow& app = edit();
    const std::string typed =
        "uniform float\tu_gain; //! slider[0, 0.5, 1]\nstruct Ray {\nvec2 from;\n};\nfloat sm(float co) {\nreturn co\n* co;\n}\n"
        "void main() {\nRay ra\n= Ray(gl_FragCoord.\nxy);\nfloat fr\t= sm(ra.from.x\n);\nfr\t*= mix(1., fr, u_gain);\ngl_FragColor = vec4(fr);\n} // no\n";
    app.press("ctrl+e");
    app.press("ctrl+a");
    app.type(typed);
    const auto spacedAlike = [](const std::string& code) {
        return std::regex_replace(std::regex_replace(code, std::regex("\n +"), "\n"), std::regex("[ \t]+"), " ");
    };
    EXPECT_EQ(spacedAlike(text()), spacedAlike(typed));
}

TEST_F(Window, CompletionAddsTheIncludeAndTheSignatureFollowsTheArguments) {
    RunningWindow& app = edit();
    selectLine(3);
    app.type("float green = simplexNoi");
    app.pointIn("completion/simplexNoise");
    app.press("Tab");
    app.type("(vec2(1.0, 2.0), ");
    app.pointIn("signature/simplexNoise/1");
    app.type("0) * 0.0 + fra");
    app.press("Down");
    app.press("Up");
    app.press("Return");
    app.type("(0.8);");
    expectColor(51, 204);
    EXPECT_THAT(text(), testing::StartsWith("#include <fbmlab/noise.glsl>\n"));
    app.xdotool({"key", "--repeat", "8", "Left"});
    app.moveTo(app.pointIn("caret"));
    app.pointIn("help/graph");
}

TEST_F(Window, GoToLineFoldingAndWrapping) {
    const std::string original = std::string(summing) + "// " + std::string(200, 'w');
    RunningWindow& app = edit(original);
    app.press("ctrl+g");
    app.type("5\n");
    app.until("/caret_line", 5);
    app.press("ctrl+k");
    app.pointIn("fold/4");
    app.press("Down");
    app.until("/caret_line", 7);
    app.press("ctrl+g");
    app.type("6\n");
    app.until([](const State& now) { return now["caret_line"] == 6 && !now["landmarks"].contains("fold/4"); });

    app.press("ctrl+End");
    const int wrapped = app.pointIn("caret").y;
    app.press("alt+z");
    app.press("Left");
    app.until([&](const State& now) {
        return now["landmarks"]["caret"][3] < wrapped && now["landmarks"]["caret"][0] < now["landmarks"]["editor"][2];
    });
    EXPECT_EQ(text(), original);
}

TEST_F(Window, ALongTextIsCompiledBesideTheWindow) {
    RunningWindow& app = edit(plainSketch + ("// " + std::string(30000, 'w')));
    selectLine(3);
    app.type("float green = 0.8;");
    expectColor(51, 204);
}
