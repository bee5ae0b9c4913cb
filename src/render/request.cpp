#include "render/request.hpp"

#include "glsl/erosion.hpp"
#include "glsl/maps.hpp"
#include "glsl/roles.hpp"

namespace render {
namespace {

bool isOn(const Request& request, std::string_view name) {
    const glsl::Parameter* parameter = findParameter(request.shader->parameters, name);
    return parameter != nullptr && parameter->valueIn(request.values).scalar() != 0;
}

} // namespace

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
