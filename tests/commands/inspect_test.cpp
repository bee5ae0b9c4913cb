// inspect, render --show, and a sketch's own presets.
#include "commands/fixture.hpp"

namespace commands {
namespace {

constexpr const char* halves = R"(uniform int u_count; //! slider[1, 2, 8]
void main() {
    float sum = 0.0, amplitude = 0.5;
    for (int i = 0; i < u_count; i++) {
        sum += amplitude;
        amplitude *= 0.5;
    }
    vec2 p = gl_FragCoord.xy / 8.0;
    if (p.x > 0.5)
        sum = sqrt(-p.x);
    gl_FragColor = vec4(1.0);
}
//! preset "Three 个" u_count = 3
)";

TEST_F(Command, InspectPrintsEachTurn) {
    folder.write("地形.frag", halves);
    const auto json = [&](const std::string& rest) { return run("inspect 地形.frag --json " + rest).output; };
    EXPECT_EQ(json("sum@5 --pixel 0,0"), "{\"type\":\"float\",\"values\":[[0.5],[0.75]]}\n");
    EXPECT_EQ(json("i@4 --pixel 0,0 --preset 'three 个'"), "{\"type\":\"int\",\"values\":[[0],[1],[2]]}\n");
    EXPECT_EQ(json("p@8 --pixel 1,6 --origin 2,0"), "{\"type\":\"vec2\",\"values\":[[0.4375,0.8125]]}\n");
    EXPECT_EQ(json("sum@10 --pixel 0,0"), "{\"type\":\"float\",\"values\":[]}\n");
    EXPECT_EQ(json("sum@10 --pixel 7,0"), "{\"type\":\"float\",\"values\":[[\"NaN\"]]}\n");
    EXPECT_THAT(run("inspect 地形.frag sum@5 --pixel 0,0").output, testing::ContainsRegex("1 +0.5\n +2 +0.75\n$"));
}

TEST_F(Command, InspectSaysWhyItCannot) {
    folder.write("s.frag", halves);
    folder.write("broken.frag", "void main() {\nfloat v = 1.0\n}");
    expectFailure("fbmlab inspect s.frag smu@5 --pixel 0,0", 2, "nearest is sum");
    expectFailure("fbmlab inspect s.frag sum --pixel 0,0", 2, "NAME@LINE");
    expectFailure("fbmlab inspect s.frag sum@5", 2, "--pixel X,Y");
    expectFailure("fbmlab inspect s.frag sum@5 --pixel 8,0 --size 8x8", 2, "outside the picture");
    expectFailure("fbmlab inspect broken.frag v@2 --pixel 0,0", 1, "`;` is missing");
    expectFailure("fbmlab render s.frag --show i@8 -o a.png", 2, "declared on line 4");
    expectFailure("fbmlab render s.frag --show i@4 --turn 0 -o a.png", 2, "counts from 1");
    expectFailure("fbmlab render s.frag --preset four -o a.png", 2, "it has: Three 个");
    EXPECT_THAT(run("render s.frag --show sum@5 --turn 3 --size 4x4 -o a.png").errors, HasSubstr("at most 2 times"));
    EXPECT_THAT(run("check broken.frag --driver").errors, HasSubstr("\ndriver: broken.frag:3"));
}

TEST_F(Command, ShowWritesTheVariableAsAPictureOrAsHeights) {
    folder.write("s.frag", halves);
    const auto heights = [&](const std::string& rest) {
        succeed("render s.frag --size 2x1 --map height -o h.r16 --show " + rest);
        const std::string bytes = folder.read("h.r16");
        return std::vector<std::uint16_t>{std::bit_cast<std::uint16_t>(std::array{bytes[0], bytes[1]}),
                                          std::bit_cast<std::uint16_t>(std::array{bytes[2], bytes[3]})};
    };
    EXPECT_THAT(heights("sum@5"), ElementsAre(49151, 49151));
    EXPECT_THAT(heights("amplitude@6 --turn 1"), ElementsAre(16384, 16384));
    EXPECT_THAT(heights("p@8"), ElementsAre(4096, 12288));
    folder.write("grey.frag", "void main() { gl_FragColor = vec4(0.75); }");
    succeed("render s.frag --show sum@5 --size 2x2 -o shown.png");
    succeed("render grey.frag --no-source --size 2x2 -o grey.png");
    EXPECT_EQ(folder.read("shown.png"), folder.read("grey.png"));
}

} // namespace
} // namespace commands
