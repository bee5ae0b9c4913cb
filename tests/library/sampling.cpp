#include "library/sampling.hpp"

#include <algorithm>
#include <cmath>

namespace library {

image::Field sample(const std::string& expression, const sketch::Assignments& values, glm::ivec2 size, double loop) {
    const std::string text = R"(
#include <fbmlab/cellular.glsl>
#include <fbmlab/color.glsl>
#include <fbmlab/flow.glsl>
#include <fbmlab/noise1d.glsl>
#include <fbmlab/noise3d.glsl>
#include <fbmlab/cells.glsl>
#include <fbmlab/curl.glsl>
#include <fbmlab/shaping.glsl>
#include <fbmlab/sphere.glsl>
#include <fbmlab/stream.glsl>
uniform vec2 u_resolution;
uniform int u_noise, u_seed;
uniform bool u_shift, u_filter, u_tile;
uniform int u_octaves = 5;
uniform float u_scale = 4.0, u_lacunarity = 2.0, u_gain = 0.5;
out float field;
void main() {
    Noise noise = makeNoise(u_noise, u_seed, u_shift, u_filter, u_tile, u_resolution);
    Octaves octaves = Octaves(u_octaves, u_scale, u_lacunarity, u_gain);
    vec2 at = floor(gl_FragCoord.xy);
    vec2 cells = (at - 0.5 * u_resolution) * 0.3719;
    vec2 p = cells / 4.0;
    gl_FragColor = vec4(1.0);
    field = )" + expression + ";\n}";

    render::Request request = support::textRequest(text, size, values);
    request.view.moment.loop = loop;
    return support::renderer().field(request);
}

Summary summarize(const image::Field& field) {
    double sum = 0;
    double squares = 0;
    for (const double value : field.pixels()) {
        sum += value;
        squares += value * value;
    }
    if (std::isnan(sum))
        return {sum, sum, sum, sum};
    const auto count = static_cast<double>(field.pixels().size());
    const auto [least, greatest] = std::ranges::minmax(field.pixels());
    const double mean = sum / count;
    return {least, greatest, mean, std::sqrt(std::max(squares / count - mean * mean, 0.0))};
}

double correlation(const image::Field& first, const image::Field& second) {
    const Summary a = summarize(first);
    const Summary b = summarize(second);
    double sum = 0;
    for (std::size_t i = 0; i < first.pixels().size(); ++i)
        sum += (first.pixels()[i] - a.mean) * (second.pixels()[i] - b.mean);
    return sum / (static_cast<double>(first.pixels().size()) * a.deviation * b.deviation);
}

double largest(const std::string& expression, const sketch::Assignments& values, glm::ivec2 size) {
    return summarize(sample("abs(" + expression + ")", values, size)).greatest;
}

} // namespace library
