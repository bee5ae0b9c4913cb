#include "dialects/tabs.hpp"

#include "base/failure.hpp"
#include "dialects/conversions.hpp"
#include "glsl/erosion.hpp"
#include "glsl/notation.hpp"
#include "glsl/passes.hpp"
#include "glsl/sections.hpp"

namespace dialects {
namespace {

using glsl::Shader;

bool isAsOnTheSite(const glsl::Buffer& buffer) {
    const glsl::Storage& storage = buffer.storage;
    return storage.isCube ? storage.size.x == 1024 : storage.size.x == 0 && storage.scale == 1;
}

// In the order that the site runs them, which keeps what each reads.
std::vector<std::string> namesOnTheSite(const Shader& shader) {
    std::vector<std::string> names;
    char next = 'A';
    for (const glsl::Buffer& buffer : shader.buffers) {
        const std::string name = buffer.storage.isCube ? "Cube A" : base::format("Buffer {}", next++);
        if (next > 'E' || std::ranges::contains(names, name))
            base::fail("Shadertoy has room for four buffers and one cube map, and this sketch has more");
        names.push_back(name);
    }
    return names;
}

bool isShadertoysOwn(const Shader& shader) {
    const auto hasItsName = [](const glsl::Buffer& buffer) {
        return isAsOnTheSite(buffer) &&
               std::ranges::contains(
                   std::to_array<std::string_view>({"Buffer A", "Buffer B", "Buffer C", "Buffer D", "Cube A"}),
                   buffer.name);
    };
    const auto isChannel = [](const auto& sampler) { return sampler.glslName.starts_with("iChannel"); };
    if (!shader.isInPasses || shader.canErode || !shader.inclusions.empty() ||
        !std::ranges::all_of(shader.buffers, hasItsName) || !std::ranges::all_of(shader.parameters, isChannel))
        return false;
    for (std::size_t index = 0; index <= shader.buffers.size(); ++index) {
        const Shader& pass = shaderOfPass(shader, index);
        const auto isTheSites = [](const glsl::Input& input) {
            return input.name.starts_with('i') || input.quantity == glsl::Quantity::CubeFace;
        };
        if (!pass.code.mentions("fbmlab_image") || pass.hasField || !std::ranges::all_of(pass.inputs, isTheSites) ||
            !std::ranges::all_of(pass.feeds, isChannel) || !conversionsIn(Tree(pass.code, externalsOf(pass))).empty())
            return false;
    }
    return true;
}

Tabs asWritten(const Shader& shader, const glsl::Values& values) {
    Tabs result{.whole = writeDefaults(shader.files[0].text, shader.parameters, values)};
    for (const glsl::Section& section : glsl::sectionsOf(result.whole)) {
        const std::string_view code =
            section.kind == glsl::Section::Kind::Common
                ? section.text
                : section.text.substr(std::min(section.text.find_first_of("\r\n"), section.text.size()));
        const auto same =
            std::ranges::find_if(result.tabs, [&](const Tab& tab) { return glsl::isSamePass(tab.name, section.name); });
        (same != result.tabs.end() ? *same : result.tabs.emplace_back(section.name)).code.append(base::trim(code)) +=
            '\n';
    }
    return result;
}

} // namespace

Tabs tabsOf(const Shader& shader, const Settings& settings, Dialect dialect) {
    const glsl::Values& values = settings.values;
    if (dialect >= Dialect::Godot && !shader.buffers.empty())
        base::fail(
            "an engine's shader is a single pass, and this sketch has the buffer {}; export it as a web page, a video or a sheet",
            shader.buffers[0].name);
    const bool forTheSite = dialect == Dialect::Shadertoy;
    PassRole role;
    std::ranges::transform(shader.buffers, std::back_inserter(role.bufferNames), &glsl::Buffer::name);
    if (forTheSite)
        role.bufferNames = namesOnTheSite(shader);
    Tabs result;
    if (erodes(shader, values))
        result.warnings.push_back(base::message(
            "erosion is fbmlab's work and not the shader's, so this code draws the land before it; export the eroded maps as images"));
    for (std::size_t index = 0; index <= shader.buffers.size(); ++index) {
        const glsl::Buffer* buffer = index < shader.buffers.size() ? &shader.buffers[index] : nullptr;
        role.isBuffer = buffer != nullptr;
        role.isCube = role.isBuffer && buffer->storage.isCube;
        if (role.isCube && !forTheSite)
            base::fail("a cube pass can be written only for Shadertoy");
        if (role.isBuffer && forTheSite && !isAsOnTheSite(*buffer))
            result.warnings.push_back(
                base::message("on Shadertoy a buffer cannot have a size of its own, as {} does here", buffer->name));
        result.tabs.push_back({role.isBuffer ? role.bufferNames[index] : "Image",
                               standalone(shaderOfPass(shader, index), settings, dialect, role),
                               role.isBuffer && buffer->name != role.bufferNames[index] ? buffer->name : ""});
    }
    // Only now, since writing the passes fails where the site would.
    if (forTheSite && isShadertoysOwn(shader))
        return asWritten(shader, values);
    // The site's Image cannot read the frame before. Here the last buffer has drawn the same picture.
    if (forTheSite && std::ranges::any_of(shader.feeds, &glsl::Feed::readsLastFrame))
        result.tabs.back().code = base::format(
            "//! iChannel0 buffer[\"{}\"]\nvoid mainImage(out vec4 color, in vec2 at) {{\n    color = vec4(texelFetch(iChannel0, ivec2(at), 0).rgb, 1.0);\n}}\n",
            role.bufferNames.back());
    for (const Tab& tab : result.tabs)
        result.whole += result.tabs.size() > 1 ? base::format("//! pass \"{}\"\n{}\n", tab.name, tab.code) : tab.code;
    if (result.tabs.size() > 1)
        glsl::appendLine(result.whole, base::format("//! fbmlab {}", glsl::newestNotation));
    return result;
}

} // namespace dialects
