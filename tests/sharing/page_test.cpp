// The web page, in Chromium, with real clicks and typing.
#include "base/resources.hpp"
#include "i18n/translator.hpp"
#include "sharing/browser.hpp"
#include "sharing/samples.hpp"
#include "sketch/loading.hpp"
#include "support/drawing.hpp"

#include <gmock/gmock.h>

namespace sharing {
namespace {

using testing::HasSubstr;

class Page : public testing::Test {
protected:
    base::Path write(const std::string& output, const std::string& sketch, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"render", sketch, "--size", "96x54", "-o", output});
        const support::Outcome outcome =
            support::runFbmlab(options, folder.path(), {"XDG_STATE_HOME=" + (folder / "state").string()});
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return folder / output;
    }

    // As it was written, and again by the way that edited code takes.
    void expectSamePicture(support::Browser& browser, const std::string& sketch,
                           const std::vector<std::string>& options, double time) {
        SCOPED_TRACE(sketch);
        browser.open(write("page.html", sketch, options), time);
        std::vector<std::string> timed = options;
        timed.insert(timed.end(), {"--time", base::format("{}", time)});
        const image::Picture own = support::loadPicture(write("own.png", sketch, timed));
        const double allowed = allowance(*glsl::analyze(sketch::loadFile(folder / "page.html").source));
        EXPECT_LT(mismatch(own, browser.picture()), allowed);
        browser.typeOver("\n", " \n");
        browser.until("!revert.disabled");
        EXPECT_EQ(browser.evaluate("errors.textContent"), "");
        EXPECT_LT(mismatch(own, browser.picture()), allowed);
    }

    static void untilColor(support::Browser& browser, int red, int green) {
        browser.until(base::format(
            "{{ const gl = picture.getContext('webgl2'), seen = new Uint8Array(4);"
            "gl.readPixels(9, 9, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, seen); seen[0] == {} && seen[1] == {} }}",
            red, green));
    }

    support::TemporaryFolder folder;
};

TEST_F(Page, DrawsEverySceneAsFbmlabDoesBeforeAndAfterAnEdit) {
    support::Browser browser;
    for (const sketch::Scene& scene : sketch::scenes())
        expectSamePicture(
            browser, scene.name,
            scene.name == "mountains" ? std::vector<std::string>{"--erode", "0"} : std::vector<std::string>(), 0.5);
    expectSamePicture(browser, "clouds", {"--loop", "2", "--zoom", "1.5", "--origin", "7,-3", "--preset", "Storm"},
                      2.5);
}

TEST_F(Page, BringsTexturesAndBuffersAlongAndOpensAgainWithoutThem) {
    write("stone.png", "stone");
    write("deep.png", "fbm", {"--map", "height"});
    folder.write("s.frag", R"(uniform sampler2D u_stone; //! texture["stone.png"]
uniform sampler2D u_deep; //! texture["deep.png"]
uniform samplerCube u_sky;
uniform sampler3D u_fog;
uniform sampler2D u_ramp; //! gradient[0 #000040, 0.3 #ff0000, 1 #00ff00]
uniform sampler2D backbuffer;
uniform vec2 u_resolution, u_stoneResolution;
varying vec2 vUv;
void main() {
    vec4 sum = texture2D(u_stone, gl_FragCoord.xy / u_stoneResolution) + texture(u_ramp, vec2(texture(u_deep, vUv).r, 0.5));
    sum += textureLod(u_sky, vec3(vUv - 0.5, 0.2), 0.0) + textureLod(u_fog, vec3(vUv / 4.0, 0.3), 0.0);
    gl_FragColor = mix(sum / 4.0, texture(backbuffer, vUv), 0.5);
})");
    support::Browser browser;
    expectSamePicture(browser, "s.frag", {}, 0.1);

    folder.write(
        "flat.frag",
        "uniform sampler2D u_stone; //! texture[\"stone.png\"]\nvoid main() { gl_FragColor = texture(u_stone, gl_FragCoord.xy / 50.0); }");
    const image::Picture own = support::loadPicture(write("own.png", "flat.frag"));
    write("flat.html", "flat.frag");
    std::filesystem::remove(folder / "stone.png");
    EXPECT_TRUE(own == support::loadPicture(write("again.png", "flat.html")));
}

TEST_F(Page, EditsShowMistakesRevertAndSaveAndTextStaysText) {
    const std::string text =
        "\xEF\xBB\xBF// </script><!--<script>window.hacked = 1</script> 噪声 @ {} $&\r\n#include <fbmlab/noise.glsl>\r\n"
        "uniform float u_red; //! slider[0, 0.2, 1] <img src=x onerror=hacked=1>\r\n"
        "void main() {\r\n    float one = 1;\r\n    float green = 0.4;\r\n    gl_FragColor = vec4(u_red, green, 0, one);\r\n}\r\n";
    folder.write("<b>草图.frag", text);
    support::Browser browser;
    const base::Path page = write("a.html", "<b>草图.frag");
    EXPECT_EQ(sketch::loadFile(page).source.text, text.substr(3));
    browser.open(page);
    EXPECT_EQ(
        browser.evaluate(
            "[code.value, title.textContent, window.hacked ?? 0, document.querySelectorAll('canvas, img').length]"),
        nlohmann::json({base::replaceAll(text.substr(3), "\r", ""), "<b>草图", 0, 1}));
    untilColor(browser, 51, 102);
    browser.click("[name=u_red]", 0.995);
    untilColor(browser, 255, 102);
    browser.evaluate(
        "const waits = [], wait = setTimeout; setTimeout = (then, delay) => (waits.push(delay), wait(then, delay))");
    browser.typeOver("0.4", "0.8");
    untilColor(browser, 255, 204);
    EXPECT_EQ(browser.evaluate("waits"), nlohmann::json({300}));

    browser.typeOver("0.8", "oops");
    browser.until("errors.textContent.startsWith('Line 6: ') && lines.children[5].className == 'wrong'");
    untilColor(browser, 255, 204);
    browser.typeOver("oops", "0.0; while (u_red > 0.0) green += 1e-9");
    browser.until("errors.textContent.startsWith('Line 6: this loop was stopped')");
    untilColor(browser, 255, 204);
    browser.typeOver("0.0; while (u_red > 0.0) green += 1e-9", "u_green");
    browser.typeOver("void main", "uniform float u_green; //! slider[0, 0.6, 1] Green\nvoid main");
    untilColor(browser, 255, 153);

    browser.click("#save");
    const base::Path saved = browser.download("_b_草图.html");
    EXPECT_EQ(support::loadPicture(write("saved.png", saved)).at(0, 0), (image::Rgba{255, 153, 0, 255}));
    browser.open(saved);
    untilColor(browser, 255, 153);
    browser.open(page);
    untilColor(browser, 51, 153);
    browser.click("#screenshot");
    EXPECT_EQ(support::loadPicture(browser.download("_b_草图.png")).at(95, 53), (image::Rgba{51, 153, 0, 255}));
    browser.click("#revert");
    untilColor(browser, 51, 102);
    browser.evaluate("code.focus(), document.execCommand('undo')");
    untilColor(browser, 51, 153);
    EXPECT_EQ(browser.complaints(), "");
}

TEST_F(Page, AnEditLeavesOtherLinesWorkingThoughTheyUseMacros) {
    folder.write("s.frag", R"(#define SCALE 4
#define LESS -2
#define SQUARE(x) ((x) * (x))
#define HALF(x) (x / 2)
uniform vec2 u_resolution;
void main() {
    vec2 p = gl_FragCoord.xy / u_resolution * SCALE + LESS;
    float sum = SQUARE(p.x - 1) + HALF(p.y);
    for (int i = 0; i < SCALE; i++) sum += p.y / SQUARE(i + 1) + i * SCALE - SCALE * LESS;
    gl_FragColor = vec4(abs(fract(sum / SCALE) - 0.5));
})");
    support::Browser browser;
    expectSamePicture(browser, "s.frag", {}, 0);
}

TEST_F(Page, NamesALoopThatNeverEndsInABufferAndDoesNotRunAgainWhatHungTheTab) {
    folder.write("s.frag",
                 "//! pass \"Buffer A\"\nvoid mainImage(out vec4 c, vec2 p) {\n c = vec4(0.2);\n"
                 " for (int i = 0; i < 2; i++) c.g += 0.1;\n}\n//! pass \"Image\"\n//! iChannel0 buffer[\"Buffer A\"]\n"
                 "void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0); }");
    const base::Path page = write("a.html", "s.frag", {"--size", "1920x1080"});
    support::Browser browser;
    browser.open(page);
    browser.typeOver("i++", " ");
    browser.until("errors.textContent.startsWith('Line 4: this loop was stopped')");
    browser.open(page);
    browser.until("errors.textContent.startsWith('Line 4: this loop was stopped')");
    untilColor(browser, 51, 102);
    browser.evaluate("localStorage.setItem('busy ' + localStorage.key(0), 'yes')");
    browser.open(page);
    browser.until("errors.textContent.includes('has not been run') && !code.value.includes('i++')");
    untilColor(browser, 51, 102);
}

TEST_F(Page, PlaysOnAPhoneInItsLanguage) {
    support::Browser browser("zh-CN");
    browser.send("Emulation.setDeviceMetricsOverride",
                 {{"width", 360}, {"height", 640}, {"deviceScaleFactor", 2}, {"mobile", true}});
    browser.open(write("a.html", "fbm"));
    EXPECT_THAT(browser.evaluate("document.body.innerText").get<std::string>(),
                testing::AllOf(HasSubstr("层数"), HasSubstr("还原代码")));
    EXPECT_EQ(browser.evaluate("[document.documentElement.scrollWidth, picture.clientWidth]"),
              nlohmann::json({360, 360}));
    browser.click("#play");
    browser.until("picture.dataset.time > 0.2");
    browser.click("#play");
    EXPECT_EQ(
        browser.evaluate("(async () => { const before = picture.dataset.time; await new Promise(requestAnimationFrame);"
                         "await new Promise(requestAnimationFrame); return before == picture.dataset.time; })()"),
        true);
    EXPECT_THAT(sketch::loadFile(write("c.html", "planet", {"--lang", "zh"})).source.text, HasSubstr("// 行星"));
    browser.open(write("b.html", "fbm", {"--lang", "en"}));
    EXPECT_EQ(browser.evaluate("revert.textContent"), "Revert code");
}

TEST_F(Page, HasChineseForAllItsWords) {
    const i18n::Translator chinese("zh");
    for (const base::Resource& file : base::resourcesIn("assets/page/", ".js")) {
        const auto parts = base::split(file.bytes, '"');
        for (std::size_t i = 1; i < parts.size(); ++i)
            EXPECT_TRUE(!parts[i - 1].ends_with("tr(") || chinese.knows(parts[i])) << parts[i];
    }
}

TEST_F(Page, RefusesByNameWhatCannotComeAlong) {
    folder.write("other.html", "<html><script>1</script></html>");
    for (const auto& [arguments, words] :
         std::vector<std::pair<std::vector<std::string>, std::string>>{{{"mountains"}, "erosion"},
                                                                       {{"fbm", "--view", "3d"}, "3D view"},
                                                                       {{"fbm", "--map", "height"}, "no other maps"},
                                                                       {{"other.html"}, "holds no sketch"}}) {
        std::vector<std::string> command{"render", "-o", "a.html"};
        command.insert(command.end(), arguments.begin(), arguments.end());
        EXPECT_THAT(support::runFbmlab(command, folder.path()).errors, HasSubstr(words));
        EXPECT_FALSE(base::fileExists(folder / "a.html"));
    }
}

} // namespace
} // namespace sharing
