#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

// How a sketch is looked at. Plain data, shared by the document, the renderer and the panels.
namespace base {

// The one coordinate transform: which of the sketch's coordinates each pixel shows.
struct Framing {
    glm::ivec2 size{1920, 1080};
    glm::dvec2 origin{0, 0};
    double zoom = 1;
    bool sharedEdge = false;

    // What the sketch is told its size is.
    [[nodiscard]] glm::dvec2 resolution() const { return size - (sharedEdge ? 1 : 0); }
    [[nodiscard]] glm::dvec2 coordinateOf(glm::dvec2 pixel) const {
        return (pixel + origin - resolution() / 2.0) / zoom + resolution() / 2.0;
    }
    [[nodiscard]] glm::dvec2 pixelOf(glm::dvec2 coordinate) const {
        return (coordinate - resolution() / 2.0) * zoom + resolution() / 2.0 - origin;
    }
    // The same view at another size.
    [[nodiscard]] Framing resized(glm::ivec2 newSize) const {
        Framing other = *this;
        other.size = newSize;
        other.origin *= other.resolution().y / resolution().y;
        return other;
    }
    bool operator==(const Framing&) const = default;
};

// Positions are fractions of the picture's size, so that they hold at any export size.
struct Mouse {
    std::optional<glm::dvec2> hover; // none until the pointer has been over the picture
    glm::dvec2 drag{0, 0};
    glm::dvec2 click{0, 0};
    bool held = false;
    bool justClicked = false;
    bool operator==(const Mouse&) const = default;
};

// For each of a browser's key codes, a sum of these.
struct Keys {
    static constexpr std::uint8_t held = 1;
    static constexpr std::uint8_t pressed = 2; // since the frame before
    static constexpr std::uint8_t toggled = 4;

    std::array<std::uint8_t, 256> states{};
    bool operator==(const Keys&) const = default;
};

struct Moment {
    double time = 0;
    double fps = 30;
    Mouse mouse;
    Keys keys;
    double loop = 0; // seconds after which the picture repeats; 0 for never

    // What a sketch is told the time is. Rounding must not leave a frame at the very end of the loop before.
    [[nodiscard]] double timeInLoop() const {
        return loop > 0 ? std::max(time - loop * std::floor(time / loop + 1e-9), 0.0) : time;
    }
    // For a sketch with buffers, whose time moves in whole frames.
    [[nodiscard]] int nearestFrame() const { return static_cast<int>(std::clamp(std::round(time * fps), 0.0, 2e9)); }
    void goToFrame(int frame) { time = frame / fps; }
    bool operator==(const Moment&) const = default;
};

// The 3D view. Angles are in degrees.
struct Terrain {
    enum class Look : std::uint8_t { Usual, Diorama, Landscape }; // the usual one for eroded land is the landscape
    static constexpr std::array<std::string_view, 3> lookNames{"usual", "diorama", "landscape"};

    double yaw = 25;
    double pitch = 34;
    double distance = 1; // 1 fits the terrain in the picture
    double sunAzimuth = 295;
    double sunElevation = 32;
    bool water = false;
    double waterLevel = 0.45;
    Look look = Look::Usual;
    bool operator==(const Terrain&) const = default;
};

struct View {
    Framing framing;
    Moment moment;
    int samples = 1;
    bool keepAlpha = false;
    bool in3d = false;
    double relief = 0.2;
    Terrain terrain;
    bool operator==(const View&) const = default;
};

} // namespace base
