// Right answers and near misses, as readers would give them to the repairs and the island.
#include "course/fixture.hpp"

#include <gmock/gmock.h>

TEST(Attempts, AtNormalising) {
    const std::string sum = "return sum;";
    expectVerdicts("Washed out",
                   {{{{sum, "return sum * (1.0 - u_gain) / (1.0 - amplitude);"}}, "`u_gain = 1`"},
                    {{{sum, "return sum * (1.0001 - u_gain) / (1.0 - pow(u_gain - 0.0001, float(u_octaves)));"}}, ""},
                    {{{"valueNoise(p, i)", "(valueNoise(p, i) - 0.5)"}, {sum, "return 0.5 + 0.5 * sum;"}}, ""},
                    {{{sum, "return sum / 2.0;"}}, "At gain 0.8"},
                    {{{sum, "return sum / float(u_octaves);"}}, "Six octaves average"},
                    {{{sum, "return min(sum, 1.0);"}}, "Six octaves average"},
                    {{{"i < u_octaves", "i < 1"}}, "likeness is 1"},
                    {{{"u_octaves", "count"}}, "has none"},
                    {{{sum, "return sum"}}, "cannot be drawn: line "},
                    {{{"i++", "i += 0"}}, "cannot be drawn"}});
}

TEST(Attempts, AtRidges) {
    const std::string fold = "abs(2.0 * n - 1.0)";
    expectVerdicts("Gullies for ridges", {{{{fold, "pow(1.0 - " + fold + ", 2.0)"}}, ""},
                                          {{{"field = (", "field = 1.0 - ("}}, ""},
                                          {{{fold, "n"}}, "point up"},
                                          {{{fold, "-" + fold}}, "not inside 0..1"}});
}

TEST(Attempts, AtAspect) {
    const std::string divisor = "/ u_resolution;";
    expectVerdicts("The rubber leopard",
                   {{{{divisor, divisor + " p.x *= u_resolution.x / u_resolution.y;"}}, ""},
                    {{{divisor, "/ min(u_resolution.x, u_resolution.y);"}}, ""},
                    {{{divisor, "/ 700.0;"}}, ""},
                    {{{divisor, divisor + " p.x *= 2.0;"}}, "In a tall picture"},
                    {{{divisor, divisor + " p.y *= u_resolution.x / u_resolution.y;"}}, "In a wide"}});
}

TEST(Attempts, AtCentringTheWarp) {
    const std::string push = "u_warp * q";
    expectVerdicts("The warp that wanders", {{{{push, "u_warp * (2.0 * q - 1.0)"}}, ""},
                                             {{{push, "u_warp * q - 0.5 * u_warp"}}, ""},
                                             {{{push, "u_warp * q - 0.5"}}, "slides"},
                                             {{{push, "u_warp * (q - vec2(0.5, 0.0))"}}, "slides"},
                                             {{{push, "0.05 * u_warp * q"}}, "hardly does anything"}});
}

TEST(Attempts, AtMotion) {
    const std::string wind = "p -= WIND;";
    expectVerdicts("Not a breath of wind", {{{{wind, "p.x += 0.01 * u_time;"}}, ""},
                                            {{{wind, "p += 0.5 * u_time;"}}, ""},
                                            {{{wind, "p -= WIND * floor(u_time);"}}, "jumps"},
                                            {{{"field = fbm(", "field = 0.01 * u_time + fbm("}}, "much the same"},
                                            {{{wind, "p *= u_time * u_time;"}}, "no longer look like clouds"}});
    const std::string slide = "frequency * (p + t)";
    expectVerdicts("Sliding or evolving", {{{{"gradientNoise(" + slide, "valueNoise(frequency * vec3(p, t)"}}, ""},
                                           {{{slide, "frequency * p"}}, "much the same"},
                                           {{{slide, "vec3(" + slide + ", t)"}}, "still slides"},
                                           {{{slide + ", i", "frequency * p, int(60.0 * u_time)"}}, "flickers"}});
}

TEST(Attempts, AtTheNyquistLimit) {
    std::vector<Attempt> attempts{{{{"i < 14", "frequency * pixel < 0.5"}}, ""},
                                  {{{"i < 14", "frequency < u_resolution.y / 4.0"}}, ""},
                                  {{{"*= 0.9", "*= 0.4"}}, "blurred"}};
    for (int count = 3; count <= 9; ++count)
        attempts.push_back({{{"i < 14", base::format("i < {}", count)}}, " pixels"});
    expectVerdicts("Fizzing rock", attempts);
}

TEST(Attempts, AtShading) {
    const std::string up = "vec3(0.0, 0.0, 1.0)";
    expectVerdicts("Hills with no shade",
                   {{{{up, "normalize(vec3(-dFdx(field), -dFdy(field), 2.0 / u_resolution.y))"}}, ""},
                    {{{"dot(normal, sun)", "0.5 + 20.0 * (field - hills(p + 0.005 * sun.xy))"}}, ""},
                    {{{up, "normalize(vec3(dFdx(field), dFdy(field), 0.01))"}}, "by -0."},
                    {{{up, "normalize(vec3(-dFdx(field), 0.0, 0.01))"}}, "at the top"},
                    {{{"dot(normal, sun)", "field"}}, "on the left"}});
}

TEST(Attempts, AtTheIsland) {
    const std::string dome = "height += 0.13 - 1.3 * dot(p, p);";
    const std::string peaks = "0.15 * peaks";
    const std::string mountains = peaks + " * smoothstep(SEA, 0.7, height)";
    std::vector<Attempt> attempts{
        {{{dome, "height *= 1.25 * smoothstep(0.75, 0.2, length(p));"}}, ""},
        {{{dome, "height += 0.22 - 0.8 * length(p);"}, {"0x8d8579", "0xffffff"}}, ""},
        {{{dome, ""}}, "Sink the edges"},
        {{{mountains, "0.2 * peaks * smoothstep(SEA, 1.0, height)"}}, ""},
        {{{mountains, "0.25 * peaks * clamp(4.0 * (height - SEA), 0.0, 1.0)"}}, ""},
        {{{mountains, "peaks * max(height - SEA, 0.0)"}}, ""},
        {{{mountains, "0.15 * peaks * smoothstep(0.46, 0.65, height)"}, {"Octaves(6,", "Octaves(7,"}}, ""},
        {{{dome, "height *= 1.25 * smoothstep(0.5, 0.15, length(p));"}}, ""},
        {{{"0x5b9440", "0x7a8c3a"}, {"0x8d8579", "0x6b4a2f"}, {"0xead9a6", "0x303030"}}, ""},
        {{{mountains, "0.3 * peaks"}, {"0.13 - 1.3", "0.03 - 1.6"}}, "sea bed too"},
        {{{mountains, "0.05 * peaks"}}, "sea bed too"},
        {{{mountains, "0.15 * peaks * (1.0 - smoothstep(0.3, SEA, height))"}}, "sea bed too"},
        {{{mountains, "0.15 * (1.0 - peaks) * smoothstep(SEA, 0.7, height)"}}, "Add more ridge noise"},
        {{{mountains, "0.15 * smoothstep(SEA, 0.7, height)"}, {"Octaves(6,", "Octaves(9,"}}, "Add more ridge noise"},
        {{{"0xead9a6", "0xff0000"}, {"0x5b9440", "0x000000"}, {"0x8d8579", "0xffff00"}}, "of grass"},
        {{{"0x8d8579", "0xff00c0"}}, "red or purple"},
        {{{dome, "height -= 3.0 * dot(p, p) + 0.1;"}}, "Land covers"},
        {{{dome, "height = 0.75 - 2.0 * dot(p, p);"}}, "round island"},
        {{{peaks, "0.0"}}, "Add more ridge noise"},
        {{{peaks, "peaks"}}, "stay under 1"},
        {{{"paint(field)", "vec3(field)"}}, "Paint it blue"},
        {{{"paint(field)", "rgb(0x1d5c96)"}}, "Paint it blue"},
        {{{"paint(field)", "(field > SEA ? field * rgb(0x5b9440) : rgb(0x1d5c96))"}}, "summit: 1."}};
    for (const char* seed : {"2", "3", "5"})
        attempts.push_back({{{"slider[0, 1, 100]", base::format("slider[0, {}, 100]", seed)}}, ""});
    expectVerdicts("Your island", attempts, true);
}
