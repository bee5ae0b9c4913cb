#include "exports/page_data.hpp"

#include "base/resources.hpp"
#include "dialects/as_typed.hpp"
#include "dialects/standalone.hpp"
#include "glsl/erosion.hpp"
#include "glsl/names.hpp"
#include "glsl/passes.hpp"
#include "glsl/uniforms.hpp"
#include "i18n/translator.hpp"

#include <utility>

namespace exports {
namespace {

using glsl::Parameter;
using glsl::Shader;
using stored::Json;

// In the order of glsl::Quantity.
constexpr std::array quantityNames{"resolution", "time",     "delta",   "frame",   "frameRate",  "date",
                                   "hover",      "fraction", "pointer", "surface", "sampleRate", "zoom",
                                   "time",       "channels", "texels",  "face",    "loop"};

Json numbersOf(const Parameter& parameter, const glsl::Value& value) {
    if (parameter.widget != glsl::Widget::Ramp)
        return std::span(value.numbers).first(parameter.type.size);
    Json stops = Json::array();
    for (const glsl::Stop& stop : value.gradient)
        for (const double number : {stop.at, stop.color[0] / 255.0, stop.color[1] / 255.0, stop.color[2] / 255.0})
            stops.push_back(number);
    return stops;
}

bool hasControl(const Parameter& parameter) {
    return parameter.widget != glsl::Widget::Texture && !glsl::isErosionControl(parameter.name);
}

Json controlsOf(const render::Request& request) {
    Json controls = Json::array();
    for (const Parameter& parameter : request.shader->parameters) {
        const glsl::Value& value = parameter.valueIn(request.values);
        const auto [low, high] = dialects::rangeHolding(parameter, value);
        constexpr std::array widgets{"slider", "slider", "checkbox", "color", "combobox", "", "gradient"};
        if (hasControl(parameter))
            controls.push_back({{"name", parameter.name},
                                {"widget", widgets.at(std::to_underlying(parameter.widget))},
                                {"label", parameter.label},
                                {"help", parameter.help},
                                {"whole", parameter.type.isWhole()},
                                {"value", numbersOf(parameter, value)},
                                {"low", low.numbers},
                                {"high", high.numbers},
                                {"choices", parameter.choices}});
    }
    return controls;
}

Json presetsOf(const ExportJob& job) {
    Json presets = Json::array();
    for (const auto& [name, values] : job.page.presets) {
        Json numbers = Json::object();
        for (const Parameter& parameter : job.request.shader->parameters)
            if (hasControl(parameter))
                numbers[parameter.name] = numbersOf(parameter, parameter.valueIn(values));
        presets.push_back({{"name", name}, {"values", numbers}});
    }
    return presets;
}

Json describe(const glsl::Sampler& sampler, Json source) {
    source["filter"] = glsl::Sampler::filterNames.at(std::to_underlying(sampler.filter));
    source["wrap"] = glsl::Sampler::wrapNames.at(std::to_underlying(sampler.wrap));
    return source;
}

Json passOf(const Shader& sketch, std::size_t index) {
    const Shader& pass = shaderOfPass(sketch, index);
    const glsl::Buffer* buffer = index < sketch.buffers.size() ? &sketch.buffers[index] : nullptr;
    Json samplers = Json::object();
    for (const Parameter& parameter : pass.parameters)
        if (parameter.type.scalar == glsl::Scalar::Sampler && !parameter.isOfOtherPass)
            samplers[glsl::usersName(parameter.glslName)] = describe(parameter.sampler, {{"image", parameter.name}});
    for (const glsl::Feed& feed : pass.feeds) {
        // The script swaps a buffer as soon as it is drawn.
        if (feed.source == glsl::Feed::Source::Buffer)
            samplers[feed.glslName] = describe(
                feed.sampler, {{"buffer", feed.buffer}, {"older", feed.readsLastFrame && feed.buffer < index}});
        else if (feed.source == glsl::Feed::Source::Keyboard)
            samplers[feed.glslName] = describe(feed.sampler, {{"image", "fbmlab_keys"}});
    }
    const glsl::Storage storage = buffer != nullptr ? buffer->storage : glsl::Storage();
    return {{"name", buffer != nullptr ? buffer->name : "Image"},
            {"program", dialects::forPage(pass, buffer != nullptr)},
            {"varyings", pass.varyings},
            {"samplers", samplers},
            {"size", {storage.size.x, storage.size.y}},
            {"scale", storage.scale},
            {"format", glsl::Storage::formatNames.at(std::to_underlying(storage.format))}};
}

// Of the page's own words, which its script asks for as tr("..."), and of the sketch's labels.
Json chineseFor(const Json& data) {
    const i18n::Translator chinese("zh");
    Json words = Json::object();
    const auto add = [&](const std::string& english) {
        if (chinese.knows(english))
            words[english] = chinese(english);
    };
    for (const base::Resource& file : base::resourcesIn("assets/page/", ".js"))
        for (std::size_t at = file.bytes.find("tr(\""); at != std::string_view::npos;
             at = file.bytes.find("tr(\"", at + 1))
            add(std::string(file.bytes.substr(at + 4, file.bytes.find('"', at + 4) - at - 4)));
    for (const Json& value : Json{data["title"], data["controls"], data["presets"]}.flatten())
        if (value.is_string())
            add(value.get<std::string>());
    return words;
}

} // namespace

Json pageData(const ExportJob& job, std::string_view text) {
    const Shader& sketch = *job.request.shader;
    const base::View& view = job.request.view;
    Json data{{"title", job.page.title},
              {"language", job.page.language},
              {"source", base::withoutByteOrderMark(text)},
              {"controls", controlsOf(job.request)},
              {"presets", presetsOf(job)},
              {"mended", Json::object()},
              {"remembers", sketch.remembers()},
              {"size", {view.framing.size.x, view.framing.size.y}},
              {"origin", {view.framing.origin.x, view.framing.origin.y}},
              {"zoom", view.framing.zoom},
              {"time", sketch.remembers() ? 0 : view.moment.time},
              {"fps", view.moment.fps},
              {"loop", view.moment.loop}};
    for (std::size_t index = 0; index <= sketch.buffers.size(); ++index) {
        const Shader& pass = shaderOfPass(sketch, index);
        data["passes"].push_back(passOf(sketch, index));
        data["mended"].update(dialects::mendedLines(pass, dialects::externalsOf(pass)));
    }
    for (const glsl::HostName& input : glsl::hostInputs())
        data["inputs"][input.name] = {{"quantity", quantityNames.at(std::to_underlying(input.quantity))},
                                      {"type", input.undeclaredType}};
    for (const base::Resource& file : base::resourcesIn("shaders/lib/", ".glsl"))
        data["library"][base::Path(file.name).filename().string()] = file.bytes;
    data["noLand"] = base::resource("shaders/host/no_land.glsl");
    data["chinese"] = chineseFor(data);
    return data;
}

} // namespace exports
