#include "image/photographs.hpp"

#include "image/color.hpp"
#include "image/solids.hpp"

#include <cmath>
#include <glm/glm.hpp>

namespace image {
namespace {

using glm::vec2;
using glm::vec3;

vec3 colorOf(std::uint32_t hex) {
    return vec3(hex >> 16, hex >> 8 & 255, hex & 255) / 255.0F;
}

// Everything repeats with a period of 1, as the originals do.
class Painter {
public:
    explicit Painter(const StandIn& standIn)
        : standIn_(standIn), dark_(colorOf(standIn.dark)), light_(colorOf(standIn.light)) {}

    [[nodiscard]] glm::vec4 at(int face, glm::ivec2 pixel) const {
        const vec2 p = (vec2(pixel) + 0.5F) / vec2(standIn_.size);
        switch (standIn_.kind) {
        case StandIn::Kind::Sprite: return sprite(pixel);
        case StandIn::Kind::Sky: return {sky(cubeDirection(face, pixel, standIn_.size.x)), 1};
        case StandIn::Kind::Street: return {street(p), 1};
        case StandIn::Kind::Cells: return {glm::mix(dark_, light_, stones(p)), 1};
        case StandIn::Kind::Grain: return {glm::mix(dark_, light_, grain(p)), 1};
        case StandIn::Kind::Stars:
            return {glm::mix(dark_, light_, std::pow(fbm(p, {4, 4}, 5), 3.0F)) + std::pow(random(pixel), 300.0F), 1};
        default: return {glm::mix(dark_, light_, glm::smoothstep(0.25F, 0.75F, fbm(p, {8, 8}, 7))), 1};
        }
    }

private:
    [[nodiscard]] float random(glm::ivec2 cell, int stream = 0) const {
        const glm::uvec3 key(cell, standIn_.id * 64 + stream);
        std::uint32_t bits = key.x * 0x9E3779B1U ^ key.y * 0x85EBCA77U ^ key.z * 0xC2B2AE3DU;
        bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
        bits = (bits ^ bits >> 12) * 0x297A2D39U;
        return static_cast<float>(bits >> 8) / (1 << 24);
    }

    // `cells` are powers of two.
    [[nodiscard]] float fbm(vec2 p, glm::ivec2 cells, int octaves) const {
        float sum = 0;
        float total = 0;
        float amplitude = 1;
        for (int octave = 0; octave < octaves; ++octave, cells *= 2, amplitude *= 0.7F) {
            const vec2 scaled = p * vec2(cells);
            const glm::ivec2 cell = glm::floor(scaled);
            const vec2 t = glm::smoothstep(0.0F, 1.0F, scaled - vec2(cell));
            const auto corner = [&](int x, int y) { return random((cell + glm::ivec2(x, y)) & (cells - 1), octave); };
            sum += amplitude *
                   glm::mix(glm::mix(corner(0, 0), corner(1, 0), t.x), glm::mix(corner(0, 1), corner(1, 1), t.x), t.y);
            total += amplitude;
        }
        return sum / total;
    }

    [[nodiscard]] float stones(vec2 p) const {
        constexpr int cells = 8;
        float nearest = 9;
        float second = 9;
        float shade = 0;
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 cell = glm::ivec2(p * float{cells}) + glm::ivec2(i % 3 - 1, i / 3 - 1);
            const glm::ivec2 key = cell & (cells - 1);
            const float distance =
                glm::distance(p * float{cells}, vec2(cell) + 0.15F + 0.7F * vec2(random(key, 20), random(key, 21)));
            second = std::min(second, std::max(nearest, distance));
            shade = distance < nearest ? random(key, 22) : shade;
            nearest = std::min(nearest, distance);
        }
        return std::sqrt(glm::smoothstep(0.0F, 0.25F, second - nearest)) *
               (0.15F + 0.35F * shade + 0.6F * fbm(p, {32, 32}, 4));
    }

    [[nodiscard]] float grain(vec2 p) const {
        const float rings = glm::fract(14 * p.y + 4 * fbm(p, {2, 4}, 2));
        return 0.3F * rings * rings + 0.8F * fbm(p, {4, 64}, 4);
    }

    [[nodiscard]] vec3 street(vec2 p) const {
        const glm::ivec2 house(static_cast<int>(p.x * 7), 0);
        const float dirt = 0.7F + 0.6F * fbm(p, {16, 16}, 5);
        if (p.y < 0.22F)
            return vec3(0.3F + (std::abs(p.y - 0.1F) < 0.006F && glm::fract(p.x * 6) < 0.6F ? 0.5F : 0.0F)) * dirt;
        if (p.y > 0.52F + 0.28F * random(house, 30))
            return glm::mix(vec3(0.5F, 0.66F, 0.88F), vec3(0.96F), glm::smoothstep(0.4F, 0.7F, fbm(p, {4, 8}, 5)));
        const vec2 pane = glm::abs(glm::fract(p * vec2(21, 11)) - 0.5F);
        if (pane.x < 0.22F && pane.y < 0.27F)
            return vec3(0.12F, 0.16F, 0.2F) * dirt;
        return glm::mix(vec3(0.6F, 0.24F, 0.16F), vec3(0.82F, 0.74F, 0.6F), random(house, 31)) * dirt;
    }

    [[nodiscard]] vec3 sky(vec3 ray) const {
        const bool isBlurred = standIn_.name.ends_with("blurred");
        const float texture =
            isBlurred ? 0.5F : fbm(vec2(ray.x, ray.z) / (std::abs(ray.y) + 0.25F) / 8.0F, {16, 16}, 5);
        const vec3 clear = glm::mix(glm::mix(light_, vec3(1), 0.6F), light_, std::sqrt(std::max(ray.y, 0.0F)));
        const float sun = std::pow(std::max(glm::dot(ray, vec3(0.48F, 0.6F, 0.64F)), 0.0F), isBlurred ? 8.0F : 90.0F);
        const vec3 above =
            glm::mix(clear, vec3(1), glm::smoothstep(0.48F, 0.75F, texture)) + sun * (isBlurred ? 0.3F : 0.8F);
        const float softness = isBlurred ? 0.4F : 0.02F;
        return glm::mix(dark_ * (0.2F + 1.6F * texture), above, glm::smoothstep(-softness, softness, ray.y));
    }

    // Six frames, 40 pixels apart, of something that hops.
    static glm::vec4 sprite(glm::ivec2 pixel) {
        const int frame = pixel.x / 40;
        const vec2 p = vec2(pixel.x % 40 - 20, pixel.y - 14 - std::min(frame, 6 - frame));
        if (frame >= 6 || glm::length(p / vec2(15, 10)) > 1)
            return glm::vec4(0);
        const bool isDark =
            glm::length(p / vec2(14, 9)) > 0.95F || glm::length(vec2(std::abs(p.x - 6) - 3, p.y - 2)) < 1.5F;
        return isDark ? glm::vec4(0, 0, 0, 1) : glm::vec4(1, 0.6F, 0.8F, 1);
    }

    const StandIn& standIn_;
    vec3 dark_;
    vec3 light_;
};

} // namespace

Picture photographFor(const StandIn& standIn) {
    const Painter painter(standIn);
    const glm::ivec2 size = standIn.size;
    Picture picture({size.x, size.y * (standIn.shape == Image::Shape::Cube ? 6 : 1)});
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec4 color =
                painter.at(y / size.y, {x, y % size.y}) * (standIn.isRedOnly ? glm::vec4(1, 0, 0, 1) : glm::vec4(1));
            picture.at(x, y) = {toByte(color.r), toByte(color.g), toByte(color.b), toByte(color.a)};
        }
    }
    return picture;
}

} // namespace image
