// Release 1 made everything in stored/. Later releases must agree with it, so those files never change.
#include "commands/readers.hpp"
#include "course/lessons.hpp"
#include "reference/definitions.hpp"
#include "sketch/recovery.hpp"
#include "sketch/scenes.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"
#include "ui/settings.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace {

using commands::Decoded;
using commands::readExr;
using commands::readPng;

base::Path stored(const std::string& name) {
    return support::projectRoot() / "tests/release1/stored" / name;
}

std::string textOf(const std::string& name) {
    return base::readFile(stored(name), 1 << 20);
}

using Row = std::vector<std::string>;

std::vector<Row> tableOf(const std::string& name) {
    const std::string text = textOf(name);
    std::vector<Row> rows;
    for (const std::string_view line : base::split(base::trim(text), '\n')) {
        const auto cells = base::split(line, '\t');
        rows.emplace_back(cells.begin(), cells.end());
    }
    return rows;
}

// Another driver rounds otherwise, which moves the odd pixel across a contour or a coast.
constexpr double strayShare = 0.005;

TEST(Release1, TheLibraryReturnsTheSameValues) {
    for (const std::string kind : {"0", "1", "2"}) {
        for (const std::string on : {"0", "1"}) {
            const Decoded pinned = readExr(stored(base::format("library-{}{}.exr", kind, on)));
            const image::Field field = support::renderer().field(
                support::textRequest(textOf("library.frag"), {pinned.width, pinned.height},
                                     {{"u_kind", kind}, {"u_shift", on}, {"u_filter", on}, {"u_tile", on}}));
            for (int y = 0; y < pinned.height; ++y) {
                for (int x = 0; x < pinned.width; ++x) {
                    const double expected = pinned.at(x, pinned.height - 1 - y);
                    ASSERT_NEAR(field.at(x, y), expected, 2e-4 * std::max(std::abs(expected), 1.0))
                        << "row " << y << " of library-" << kind << on;
                }
            }
        }
    }
}

// A sketch may have taken any other name for itself, so new names go into new files.
TEST(Release1, ItsLibraryFilesHaveGainedNoNames) {
    std::map<std::string, std::set<std::string>> then;
    for (const Row& row : tableOf("library-names.tsv"))
        then[row[0]].insert(row.begin() + 1, row.end());
    for (const reference::Definition& definition : reference::library())
        EXPECT_TRUE(!then.contains(definition.file) || then[definition.file].contains(definition.name))
            << definition.name;
    for (const auto& [file, names] : then)
        for (const auto shader = glsl::analyze({"a", "#include <" + file + ">\nvoid main() {}"});
             const glsl::SourceFile& included : std::span(shader->files).subspan(1))
            EXPECT_TRUE(then.contains(included.name)) << file << " includes " << included.name;
}

// The library's sums are pinned above, and release 1's scenes equalled them.
TEST(Release1, AGainBelowZeroGivesTheSameFields) {
    const support::TemporaryFolder folder;
    for (const auto& [scene, sum] : {std::pair{"fbm", "fbm(n, o, p)"},
                                     {"turbulence", "turbulence(n, o, p)"},
                                     {"ridge", "ridge(n, o, p, 1.0, 2.0)"},
                                     {"eroded", "eroded(n, o, p, 1.5)"}}) {
        const support::Outcome outcome = support::runFbmlab(
            {"render", scene, "--size", "48x32", "-o", "a.exr", "--set", "u_gain=-1", "--set", "u_octaves=4", "--set",
             "u_scale=3", "--set", "u_noise=1", "--set", "u_shift=1", "--set", "u_filter=1"},
            folder.path());
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        const image::Field expected = support::renderer().field(support::textRequest(
            base::format(
                "#include <fbmlab/fractal.glsl>\nout float field;\nvoid main() {{ Noise n = makeNoise(1, 0, true, true, false, vec2(48, 32));"
                " Octaves o = Octaves(4, 3.0, 2.0, -1.0); vec2 p = gl_FragCoord.xy / 32.0; field = {}; }}",
                sum),
            {48, 32}));
        const Decoded drawn = readExr(folder / "a.exr");
        for (int x = 0; x < 48; ++x)
            ASSERT_NEAR(drawn.at(x, 31 - 9), expected.at(x, 9), 1e-4) << scene;
    }
}

// A scene's two files hold its defaults and then each preset, from the top down, at 1.5 seconds.
class Release1Scene : public testing::TestWithParam<Row> {};

TEST_P(Release1Scene, GivesTheSamePicturesAndFields) {
    const std::string& name = GetParam()[0];
    const sketch::Scene* scene = sketch::findScene(name);
    ASSERT_NE(scene, nullptr);
    const Decoded colors = readPng(stored("scenes/" + name + ".png"));
    const Decoded heights = readPng(stored("scenes/" + name + "-field.png"));
    const glm::ivec2 size{64, 40};
    for (int index = 0; index < std::ssize(GetParam()); ++index) {
        const auto preset = std::ranges::find(scene->presets, GetParam()[index], &sketch::Preset::name);
        ASSERT_TRUE(index == 0 || preset != scene->presets.end()) << GetParam()[index];
        render::Request request =
            support::sceneRequest(name, size, index == 0 ? sketch::Assignments() : preset->values);
        request.view.moment.time = 1.5;
        const image::Picture picture = support::renderer().color(request);
        const image::Field field = support::renderer().field(request);
        int strayColors = 0;
        int strayHeights = 0;
        for (int y = 0; y < size.y; ++y) {
            const int row = (index + 1) * size.y - 1 - y;
            for (int x = 0; x < size.x; ++x) {
                const image::Rgba now = picture.at(x, y);
                strayColors += std::max({std::abs(now.r - colors.at(x, row, 0)), std::abs(now.g - colors.at(x, row, 1)),
                                         std::abs(now.b - colors.at(x, row, 2))}) > 1;
                strayHeights += !(std::abs(std::clamp(field.at(x, y), 0.0F, 1.0F) - heights.at(x, row) / 65535) < 1e-4);
            }
        }
        EXPECT_LE(strayColors, strayShare * size.x * size.y) << GetParam()[index];
        EXPECT_LE(strayHeights, strayShare * size.x * size.y) << GetParam()[index];
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Release1Scene, testing::ValuesIn(tableOf("presets.tsv")),
                         [](const auto& test) { return base::replaceAll(test.param[0], "-", "_"); });

TEST(Release1, EveryParameterKeepsItsNameTypeAndDefault) {
    std::map<std::string, render::Request> scenes;
    for (const Row& row : tableOf("parameters.tsv")) {
        if (!scenes.contains(row[0]))
            scenes[row[0]] = support::sceneRequest(row[0], {1, 1});
        const glsl::Parameter* parameter = findParameter(scenes[row[0]].shader->parameters, row[1]);
        ASSERT_NE(parameter, nullptr) << row[0] << " " << row[1];
        EXPECT_EQ((Row{row[0], row[1], parameter->type.name(), parameter->format(parameter->initial)}), row);
    }
}

TEST(Release1, ItsSketchAndItsPngsDrawAsTheyDid) {
    const support::TemporaryFolder folder;
    for (const auto& [expected, arguments] : std::vector<std::pair<std::string, std::string>>{
             {"picture.png", "picture.png"},
             {"terrain.png", "terrain.png"},
             {"picture.png",
              "sketch.frag --size 64x40 --time 1.5 --zoom 1.5 --origin 3,-2 --samples 2 --set u_gain=0.7"}}) {
        Row command{"render", "-o", folder / "again.png"};
        for (const std::string_view word : base::split(arguments, ' '))
            command.emplace_back(word);
        const support::Outcome outcome = support::runFbmlab(command, stored(""));
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
        const std::vector<double> then = readPng(stored(expected)).samples;
        const std::vector<double> now = readPng(folder / "again.png").samples;
        ASSERT_EQ(now.size(), then.size()) << arguments;
        double strays = 0;
        for (std::size_t i = 0; i < now.size(); ++i)
            strays += std::abs(now[i] - then[i]) > 1 ? 1 : 0;
        EXPECT_LE(strays / static_cast<double>(now.size()), strayShare) << arguments;
    }
}

TEST(Release1, ItsSettingsOpen) {
    const support::TemporaryFolder folder;
    base::Message message;
    EXPECT_EQ(ui::loadSettings(folder.write("settings.json", textOf("settings.json")), message),
              (ui::Settings{.textScale = 1.125F, .codeFolded = true, .recentFiles = {"/course/dark.frag"}}));
    EXPECT_EQ(message.english(), "");
}

TEST(Release1, ItsRecoveredWorkOpens) {
    const auto file = sketch::decodeRecovery(textOf("recovery-file.json"), "file").documents;
    ASSERT_EQ(file.size(), 1U);
    EXPECT_EQ(file[0].origin().path, "/course/dark.frag");
    EXPECT_EQ(file[0].savedBytes(), textOf("dark.frag"));
    EXPECT_EQ(file[0].buffer.text(), "// mine " + textOf("dark.frag"));

    const auto scene = sketch::decodeRecovery(textOf("recovery-scene.json"), "scene").documents;
    ASSERT_EQ(scene.size(), 1U);
    EXPECT_EQ(scene[0].scene(), sketch::findScene("stone"));
    EXPECT_EQ(scene[0].values, (glsl::Values{{"u_seed", glsl::Value::of(7)}}));
    EXPECT_EQ(scene[0].view.moment.time, 2);
}

TEST(Release1, ItsLessonOpensAndGradesAsItDid) {
    EXPECT_EQ(course::readLesson(stored("lesson.toml")).steps.at(0).title.zh, "围绕着 0.5");
    const support::Outcome outcome = support::runFbmlab({"check", stored("lesson.toml")});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.output, testing::AllOf(testing::HasSubstr("starter fails: The mean is 0.252"),
                                               testing::HasSubstr("solution passes: The mean is 0.504")));
}

} // namespace
