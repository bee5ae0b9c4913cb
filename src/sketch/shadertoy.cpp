#include "sketch/shadertoy.hpp"

#include "base/failure.hpp"
#include "glsl/annotation.hpp"
#include "glsl/directives.hpp"
#include "glsl/notation.hpp"
#include "image/stand_ins.hpp"
#include "stored/json_fields.hpp"

namespace sketch {
namespace {

using stored::Json;
using Sampler = glsl::Sampler;

// The API gives as numbers what the site gives as text.
std::string textOf(const Json& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys)
        if (object.contains(key) && !object[key].is_null())
            return object[key].is_string() ? object[key].get<std::string>() : object[key].dump();
    return {};
}

Json listOf(const Json& object, const char* key) {
    return object.contains(key) && object[key].is_array() ? object[key] : Json::array();
}

std::string withPlainLineEnds(std::string_view text) {
    return base::replaceAll(base::replaceAll(base::replaceAll(text, "\r\n", "\n"), "\r", "\n"), {"\0", 1}, " ");
}

// A backslash at a line's end would take the next line into the comment.
std::string asComment(std::string_view words) {
    const std::string plain = withPlainLineEnds(base::trim(words));
    std::string text;
    for (const std::string_view line : base::split(plain, '\n'))
        text +=
            std::string(base::trim(base::format("// {}", line.substr(0, line.find_last_not_of("\\ \t") + 1)))) + "\n";
    return text;
}

// The JSON says where passes begin and what they read. A comment in the code must not.
std::string codeOf(const Json& pass) {
    const std::string plain = withPlainLineEnds(textOf(pass, {"code"}));
    std::string text;
    for (const std::string_view line : base::split(plain, '\n')) {
        const std::string_view marked = glsl::afterMark(base::trim(line));
        const bool isOurs = glsl::readHeading(marked) || glsl::readChannel(marked);
        text.append(isOurs ? "// " : "").append(line) += '\n';
    }
    return text.substr(0, text.find_last_not_of('\n') + 1) + "\n";
}

std::string usualNameOf(std::string_view id) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> names{{{" 257 4dXGR8 ", "Buffer A"},
                                                                                  {" 258 XsXGR8 ", "Buffer B"},
                                                                                  {" 259 4sXGR8 ", "Buffer C"},
                                                                                  {" 260 XdfGR8 ", "Buffer D"},
                                                                                  {" 41 4dX3Rr ", "Cube A"}}};
    for (const auto& [ids, name] : names)
        if (ids.contains(base::format(" {} ", id)))
            return std::string(name);
    return {};
}

class Importer {
public:
    explicit Importer(const Json& shader) : info_(shader.value("info", Json::object())) {
        // The site runs the buffers in the file's order, then the cube map, then the image.
        for (const std::string_view type : {"common", "buffer", "cubemap", "image", "sound"})
            for (const Json& pass : shader.at("renderpass"))
                if (base::lowercase(textOf(pass, {"type"})) == type)
                    add(pass, type);
    }

    [[nodiscard]] bool hasImage() const { return has("Image"); }

    [[nodiscard]] Imported run() const {
        const std::string title = base::replaceAll(withPlainLineEnds(base::trim(textOf(info_, {"name"}))), "\n", " ");
        std::string text = title.empty() ? "" : asComment(title);
        if (const std::string author = textOf(info_, {"username"}); !author.empty())
            text += asComment("By " + author);
        if (const std::string id = textOf(info_, {"id"}); !id.empty() && id != "-1")
            text += asComment("https://www.shadertoy.com/view/" + id);
        if (const std::string description = textOf(info_, {"description"}); !base::trim(description).empty())
            text += "//\n" + asComment(description);
        text += base::format("//! fbmlab {}\n", glsl::newestNotation);
        for (const Pass& pass : passes_)
            text += "\n" +
                    (pass.name == "Common" ? "" : base::format("//! pass \"{}\"\n", pass.name) + inputsOf(pass.json)) +
                    codeOf(pass.json);
        return {title, text};
    }

private:
    struct Pass {
        std::string name;
        std::string id;
        Json json;
    };

    [[nodiscard]] bool has(std::string_view name) const { return std::ranges::contains(passes_, name, &Pass::name); }

    // Names vary, and `outputs` can be empty, so neither alone will do.
    void add(const Json& json, std::string_view type) {
        const Json outputs = listOf(json, "outputs");
        const std::string id = outputs.empty() ? "" : textOf(outputs[0], {"id"});
        if (type != "buffer") {
            const std::string name = type == "common"  ? "Common"
                                     : type == "image" ? "Image"
                                     : type == "sound" ? "Sound"
                                                       : "Cube A";
            if (name == "Common" || !has(name))
                passes_.push_back({name, type == "cubemap" ? id : "", json});
            return;
        }
        const std::string given = textOf(json, {"name"});
        std::string name = usualNameOf(id);
        if (!name.starts_with("Buffer"))
            name = given.starts_with("Buf") && given.back() >= 'A' && given.back() <= 'D'
                       ? base::format("Buffer {}", given.back())
                       : "Buffer A";
        for (int next = 0; has(name); ++next)
            name =
                next < 26 ? base::format("Buffer {}", static_cast<char>('A' + next)) : base::format("Buffer {}", next);
        passes_.push_back({name, id, json});
    }

    // Nothing for a buffer that the shader does not have, which reads as black.
    [[nodiscard]] std::optional<glsl::Parameter> sourceOf(const Json& input) const {
        const std::string type = textOf(input, {"ctype", "type"});
        const std::string id = textOf(input, {"id"});
        const std::string file = base::Path(textOf(input, {"src", "filepath"})).filename().string();
        if (type == "keyboard")
            return glsl::Parameter{.widget = glsl::Widget::Keyboard};
        if (type == "buffer" || (type == "cubemap" && (usualNameOf(id) == "Cube A" || file == "cubemap00.png"))) {
            const auto isIt = [&](const Pass& pass) {
                return type == "buffer" ? !id.empty() && pass.id == id && pass.name != "Cube A" : pass.name == "Cube A";
            };
            auto found = std::ranges::find_if(passes_, isIt);
            found = found != passes_.end() ? found : std::ranges::find(passes_, usualNameOf(id), &Pass::name);
            if (found == passes_.end())
                return type == "buffer" ? std::optional<glsl::Parameter>()
                                        : imageNamed("gallery-blurred", Sampler::Shape::Cube);
            return glsl::Parameter{.widget = glsl::Widget::Buffer, .initial = {{}, found->name}};
        }
        if (type.starts_with("music") || type == "mic" || type == "video" || type == "webcam")
            return imageNamed(type == "video" || type == "webcam" ? "video" : "sound", Sampler::Shape::Flat);
        const auto stock = std::ranges::find_if(image::standIns(), [&](const image::StandIn& standIn) {
            return !standIn.file.empty() && (file.starts_with(standIn.file) || id == std::to_string(standIn.id));
        });
        std::string unknown = file.substr(0, 80);
        std::erase_if(unknown, [](char byte) { return byte < ' ' || byte == '"'; });
        return imageNamed(stock != image::standIns().end() ? stock->name : unknown,
                          type == "cubemap"  ? Sampler::Shape::Cube
                          : type == "volume" ? Sampler::Shape::Volume
                                             : Sampler::Shape::Flat);
    }

    static glsl::Parameter imageNamed(std::string_view name, Sampler::Shape shape) {
        return {.widget = glsl::Widget::Texture,
                .initial = {{}, std::string(glsl::standInPrefix).append(name)},
                .sampler = {shape}};
    }

    static void readSampler(const Json& json, glsl::Parameter& source) {
        Sampler& sampler = source.sampler;
        const std::string filter = textOf(json, {"filter"});
        const std::string wrap = textOf(json, {"wrap"});
        sampler.filter = filter == "nearest"  ? Sampler::Filter::Nearest
                         : filter == "mipmap" ? Sampler::Filter::Mipmap
                                              : Sampler::Filter::Linear;
        sampler.wrap = wrap == "repeat" ? Sampler::Wrap::Repeat : Sampler::Wrap::Clamp;
        // The site's VFlip stands a picture upright, and a cube map on its head.
        const bool vflip = textOf(json, {"vflip"}) == "true";
        if (source.widget == glsl::Widget::Texture && !source.initial.file.ends_with(":sound"))
            sampler.isFlipped =
                sampler.shape == Sampler::Shape::Flat ? !vflip : sampler.shape == Sampler::Shape::Cube && vflip;
    }

    [[nodiscard]] std::string inputsOf(const Json& pass) const {
        std::map<int, glsl::Parameter> channels;
        for (const Json& input : listOf(pass, "inputs")) {
            const double channel = base::parseNumber(textOf(input, {"channel"})).value_or(-1);
            if (auto source = sourceOf(input); source && channel >= 0 && channel < 4) {
                readSampler(input.value("sampler", Json::object()), *source);
                channels[static_cast<int>(channel)] = *source;
            }
        }
        std::string text;
        for (auto& [channel, source] : channels) {
            // On the site a buffer has one filter and one wrap in a pass, which are its last channel's.
            for (const auto& [other, later] : channels)
                if (other > channel && source.widget == glsl::Widget::Buffer && later.initial == source.initial)
                    source.sampler = later.sampler;
            text += base::format("//! iChannel{} {}\n", channel, glsl::samplerAnnotation(source));
        }
        return text;
    }

    Json info_;
    std::vector<Pass> passes_;
};

} // namespace

bool looksLikeShadertoyJson(std::string_view text) {
    text = base::trim(base::withoutByteOrderMark(text));
    return (text.starts_with('{') || text.starts_with('[')) && text.contains("\"renderpass\"");
}

Imported importShadertoy(std::string_view json, const std::string& file) {
    try {
        glsl::requireSourceText(json);
    } catch (const base::Failure& failure) {
        base::fail("cannot read {}: {}", file, failure.reason);
    }
    try {
        // Copying and printing a value recurse as deep as it is nested.
        const auto refuseDeep = [](int depth, Json::parse_event_t, Json&) { return depth < 32; };
        Json shader = Json::parse(json, refuseDeep, true, true);
        for (const char* wrapper : {"Shader", "shaders"})
            if (shader.contains(wrapper))
                shader = Json(shader[wrapper]);
        if (shader.is_array() && shader.size() > 1)
            base::fail("{} holds {} shaders; fbmlab opens a file with one", file, shader.size());
        const Importer importer(shader.is_array() ? shader.at(0) : shader);
        if (importer.hasImage())
            return importer.run();
    } catch (const Json::parse_error& error) {
        const std::string_view before = json.substr(0, error.byte);
        if (!base::isUtf8(json))
            base::fail("cannot read {}: {}", file, base::message("JSON must be saved as UTF-8"));
        base::fail("{} is not valid JSON: it is damaged or cut short on line {}", file,
                   std::ranges::count(before, '\n') + 1);
    } catch (const Json::exception&) {
        // Told below.
    }
    base::fail("{} holds no Shadertoy shader: that is a \"renderpass\" list with an image pass in it", file);
}

} // namespace sketch
