#include "render/request.hpp"

#include "glsl/erosion.hpp"
#include "glsl/maps.hpp"
#include "glsl/roles.hpp"
#include "render/inputs.hpp"

namespace render {
namespace {

bool isOn(const Request& request, std::string_view name) {
    const glsl::Parameter* parameter = findParameter(request.shader->parameters, name);
    return parameter != nullptr && parameter->valueIn(request.values).scalar() != 0;
}

std::string exactLiteral(glsl::Type type, const std::array<double, 4>& numbers) {
    std::vector<std::string> parts;
    for (const double number : std::span(numbers).first(type.size))
        parts.push_back(base::format("{:.9e}", static_cast<float>(number)));
    return base::format("{}({})", type.name(), base::join(parts, ", "));
}

void bakeDetail(const Request& request, glsl::Variant& variant) {
    const glsl::Roles roles = findRoles(request.shader->parameters);
    if (const glsl::Parameter* octaves = findParameter(request.shader->parameters, roles.octaves))
        variant.splitTurns = static_cast<int>(std::clamp(octaves->valueIn(request.values).scalar(), 0.0, 1000.0));
    for (const glsl::Parameter& parameter : request.shader->parameters)
        if ((parameter.name == roles.scale || parameter.name == roles.lacunarity) && !parameter.type.isWhole())
            variant.constants[parameter.glslName] =
                exactLiteral(parameter.type, parameter.valueIn(request.values).numbers);
    for (const glsl::Input& input : request.shader->inputs) {
        if (input.quantity == glsl::Quantity::Resolution)
            variant.constants[input.name] = exactLiteral(input.type, inputValue(input.quantity, request.view));
        else if (input.quantity == glsl::Quantity::Zoom)
            variant.constants[input.name] = exactLiteral(input.type, {request.view.framing.zoom * request.detail});
    }
}

} // namespace

glsl::Variant Request::variant(glsl::Output output) const {
    glsl::Variant chosen =
        glsl::chooseVariant(*shader, values, baking, inspects() ? glsl::Output::Color : output, loopLimit);
    chosen.watches = inspection.watches;
    chosen.map = map;
    chosen.loops = view.moment.loop > 0 && shader->reads(glsl::Quantity::LoopLength);
    if (baking == glsl::Baking::Detail)
        bakeDetail(*this, chosen);
    return chosen;
}

// llvmpipe runs both sides of a branch, so a faded octave costs as much as any other until the compiler knows of it.
// That takes a compile for each size and zoom, so it is done only where there is such an octave.
glsl::Baking fullestBaking(const Request& request) {
    const glsl::Shader& shader = *request.shader;
    if (!isOn(request, glsl::role::filter) || !shader.buffers.empty() || request.view.in3d || request.inspects() ||
        needsLand(request))
        return glsl::Baking::Integers;
    const glsl::Roles roles = findRoles(shader.parameters);
    const auto valueOf = [&](const std::string& name) {
        const glsl::Parameter* parameter = findParameter(shader.parameters, name);
        return parameter != nullptr ? parameter->valueIn(request.values).scalar() : 0;
    };
    const double finest = valueOf(roles.scale) * std::pow(valueOf(roles.lacunarity), valueOf(roles.octaves) - 1);
    const bool dropsOctaves =
        std::isfinite(finest) && 2 * finest >= request.view.framing.resolution().y * request.view.framing.zoom;
    return dropsOctaves ? glsl::Baking::Detail : glsl::Baking::Integers;
}

Request bufferInputsOf(const Request& request) {
    const auto isRead = [&](glsl::Quantity quantity) {
        return std::ranges::any_of(request.shader->buffers,
                                   [&](const glsl::Buffer& buffer) { return buffer.shader->reads(quantity); });
    };
    Request inputs(request.shader);
    inputs.loopLimit = request.loopLimit;
    inputs.view.framing.size = request.view.framing.resolution();
    base::Moment& moment = inputs.view.moment;
    moment.fps = request.view.moment.fps;
    moment.loop = request.view.moment.loop;
    if (isRead(glsl::Quantity::MouseShadertoy))
        moment.mouse = request.view.moment.mouse;
    moment.mouse.hover = isRead(glsl::Quantity::MousePixels) || isRead(glsl::Quantity::MouseFraction)
                             ? request.view.moment.mouse.hover
                             : std::nullopt;
    for (const glsl::Buffer& buffer : request.shader->buffers) {
        if (buffer.shader->readsKeyboard())
            moment.keys = request.view.moment.keys;
        for (const glsl::Parameter& parameter : buffer.shader->parameters) {
            inputs.values[parameter.name] = parameter.valueIn(request.values);
            if (const auto image = request.images.find(parameter.name); image != request.images.end())
                inputs.images.insert(*image);
        }
    }
    return inputs;
}

void requireWorkableBuffers(const Request& request) {
    const bool remembers = request.shader->remembers();
    std::size_t bytes = 0;
    for (const glsl::Buffer& buffer : request.shader->buffers) {
        const glm::ivec2 size = buffer.storage.sizeFor(request.view.framing.resolution());
        if (std::max(size.x, size.y) > base::limits::pixelsPerSide)
            base::fail("{} is {}x{}; the limit is {} pixels a side", buffer.name, size.x, size.y,
                       base::limits::pixelsPerSide);
        bytes += buffer.storage.bytesPerPixel() * size.x * size.y * buffer.storage.faces() * (remembers ? 2 : 1);
    }
    if (bytes > base::limits::bufferBytes)
        base::fail("at {}x{} the buffers would take {} MiB of memory, and the limit is {} MiB; choose a smaller size",
                   request.view.framing.size.x, request.view.framing.size.y, ((bytes - 1) >> 20) + 1,
                   base::limits::bufferBytes >> 20);
    const int frame = request.view.moment.nearestFrame();
    const int first = request.history.start && request.history.start->frame <= frame ? request.history.start->frame : 0;
    if (remembers && request.run == 0)
        requireFewEnoughFrames(frame - first);
}

void requireFewEnoughFrames(int frames) {
    if (frames > base::limits::frames)
        base::fail("the buffers would have to run {} frames to reach that time; the limit is {}", frames,
                   base::limits::frames);
}

Request freshRunOf(Request request, double mostSeconds) {
    request.history = {};
    request.view.moment.time = std::min(request.view.moment.time, mostSeconds);
    return request;
}

bool erodes(const Request& request) {
    return request.shader && erodes(*request.shader, request.values);
}

Request beforeErosion(Request request) {
    if (erodes(request))
        request.values[glsl::role::age] = glsl::Value::of(0);
    return request;
}

std::optional<glsl::DerivedMap> derivedMapOf(const Request& request) {
    if (!request.inspects() || !request.inspection.watches[0].isByName())
        return std::nullopt;
    const std::string& name = request.inspection.watches[0].name;
    const auto* found = std::ranges::find(glsl::derivedMaps, name);
    if (found == glsl::derivedMaps.end() || std::ranges::contains(request.shader->maps, name))
        return std::nullopt;
    return static_cast<glsl::DerivedMap>(found - glsl::derivedMaps.begin());
}

bool needsLand(const Request& request) {
    const auto derived = derivedMapOf(request);
    return erodes(request) || (derived && isOfWater(*derived));
}

bool isTiling(const Request& request) {
    return isOn(request, glsl::role::tile);
}

bool mapsASphere(const Request& request) {
    return isOn(request, glsl::role::equirectangular);
}

std::optional<float> seaLevelOf(const Request& request) {
    const glsl::Parameter* sea = findParameter(request.shader->parameters, glsl::role::seaLevel);
    return sea != nullptr ? static_cast<float>(sea->valueIn(request.values).scalar()) : std::optional<float>();
}

bool showsLandscape(const Request& request) {
    using enum base::Terrain::Look;
    return request.view.in3d &&
           (request.view.terrain.look == Usual ? request.shader->canErode : request.view.terrain.look == Landscape);
}

void requireWorkableLand(const Request& request) {
    const glm::ivec2 size = request.view.framing.size;
    if (needsLand(request) && static_cast<double>(size.x) * size.y > std::pow(base::limits::erodedSide, 2))
        base::fail("the land is {}x{}; rivers can be worked out for as many pixels as {}x{}", size.x, size.y,
                   base::limits::erodedSide, base::limits::erodedSide);
}

} // namespace render
