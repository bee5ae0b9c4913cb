// Presets, the die, variations, arrow keys and gradients, with real keys and clicks.
#include "window/fixture.hpp"

TEST_F(Window, APresetIsKeptInTheFileAndBringsItsValuesBack) {
    RunningWindow& app = edit();
    app.fill("control/u_red/box", "0.6");
    app.click("save-preset");
    app.pointIn("preset/name");
    app.type("Warm %s##\n");
    app.fill("control/u_red/box", "1");
    app.press("ctrl+s");
    untilNotice("Saved");
    EXPECT_THAT(home.read("a.frag"), testing::EndsWith("}\n\n//! preset \"Warm %s##\" u_red = 0.6\n"));
    app.click("preset/0");
    expectColor(153, 102);
    app.xdotool({"click", "3"});
    app.click("preset/0/remove");
    EXPECT_FALSE(text().contains("preset"));
}

TEST_F(Window, ArrowKeysStepTheControlThatWasLastClickedUntilTheEditorHasThem) {
    RunningWindow& app = edit();
    app.click("control/u_red", {0.999, 0.5});
    app.press("Left");
    app.press("shift+Down");
    app.until("/values/u_red", "0.89");
    app.press("ctrl+e");
    app.press("Down");
    app.until("/caret_line", 2);
    EXPECT_EQ(app.state()["values"]["u_red"], "0.89");
    app.click("control/u_red/box");
    app.press("Up");
    app.until("/values/u_red", "0.9");
}

TEST_F(Window, TheDieRollsASeedAndAVariationIsThePictureThatItShowed) {
    RunningWindow& app = edit(
        "uniform int u_seed; //! slider[0, 0, 255]\nvoid main() { gl_FragColor = vec4(u_seed, 0, 0, 255) / 255.0; }");
    app.click("control/u_seed/die");
    const State rolled = app.until([](const State& now) { return now["values"]["u_seed"] != "0"; })["values"];
    app.click("variations");
    app.pointIn("variation/8");
    const image::Picture tile = screen("variation/2");
    const int red = tile.at(tile.width() / 2, tile.height() / 2).r;
    app.click("variation/2");
    app.press("Escape");
    app.until("/values/u_seed", std::to_string(red));
    expectColor(red, 0);
    app.press("ctrl+z");
    app.until("/values", rolled);
}

TEST_F(Window, AGradientsStopsAreAddedColouredMovedAndSaved) {
    RunningWindow& app = edit(
        "uniform sampler2D u_ramp; //! gradient[#000000, #ffffff]\nvoid main() { gl_FragColor = texture(u_ramp, vec2(0.4)); }\n");
    expectColor(102, 102);
    app.click("control/u_ramp");
    app.fill("control/u_ramp/place/box", "0.4");
    app.fill("control/u_ramp/color", "#ff3300", {0.5, 0.97});
    expectColor(255, 51);
    app.press("Escape");
    app.drag(app.pointIn("control/u_ramp", {0.41, 0.5}), app.pointIn("control/u_ramp", {1, 0.5}));
    expectColor(102, 20);
    app.press("ctrl+s");
    untilNotice("Saved");
    EXPECT_THAT(home.read("a.frag"), testing::AllOf(HasSubstr("gradient[0 #000000, 1 #ff3300, 1 #ffffff]\n"),
                                                    testing::EndsWith("//! fbmlab 2\n")));
}
