#pragma once

#include "glsl/parameter.hpp"

namespace glsl {

enum class Role : std::uint8_t { Octaves, Scale, Gain, Lacunarity };
constexpr std::array<std::string_view, 4> roleNames{"octaves", "scale", "gain", "lacunarity"};

// The names of the parameters that steer a sketch's octaves. An empty name means that it has none.
struct Roles {
    std::string octaves;
    std::string scale; // taken as cells across the picture's height
    std::string gain;
    std::string lacunarity;

    std::string& operator[](Role role);
    const std::string& operator[](Role role) const;
    bool operator==(const Roles&) const = default;
};

// The user's own choices. An empty name chooses no parameter.
using RoleChoices = std::map<Role, std::string>;

// A number that picks one pattern of many, by its name.
bool isSeed(const Parameter& parameter);
// Whether it is a single number.
bool canTakeRole(const Parameter& parameter);

// By the usual spellings. A choice wins, for as long as its parameter exists and can take a role.
Roles findRoles(std::span<const Parameter> parameters, const RoleChoices& choices = {});

// The uniforms that take a role only by their exact name.
namespace role {
constexpr const char* filter = "u_filter";                   // fades out the octaves that are too fine for the pixels
constexpr const char* tile = "u_tile";                       // makes the picture repeat
constexpr const char* seaLevel = "u_sea_level";              // below it, the 3D view is level, and rivers end
constexpr const char* shading = "u_shading";                 // hill shading that the sketch paints itself
constexpr const char* equirectangular = "u_equirectangular"; // the picture is the map of a sphere
// The controls of `//! erode`. No uniform can have such a name.
constexpr const char* age = "erosion.age";
constexpr const char* creep = "erosion.creep";
constexpr const char* talus = "erosion.talus";
constexpr const char* sediment = "erosion.sediment";
} // namespace role

// For a built-in scene, whose values may go past a slider's ends. Throws base::UsageError for one that would leave
// nothing to draw.
void refuseUnworkable(const Values& values);

} // namespace glsl
