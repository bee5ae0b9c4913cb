#include "exports/page_data.hpp"
#include "image/writers.hpp"
#include "render/stand_ins.hpp"

#include <cstring>

namespace exports {
namespace {

using stored::Json;
using Depth = image::Image::Depth;

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string toBase64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    int count = 0;
    for (const unsigned char byte : bytes)
        for (bits = bits << 8 | byte, count += 8; count >= 6;)
            text += digits[bits >> (count -= 6) & 63];
    return count > 0 ? text + digits[bits << (6 - count) & 63] + std::string((6 - count) / 2, '=') : text;
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    int count = 0;
    for (const char digit : text.substr(0, text.find('=')))
        for (bits = bits << 6 | (digits.find(digit) & 63), count += 6; count >= 8;)
            bytes += static_cast<char>(bits >> (count -= 8));
    return bytes;
}

// Four channels a pixel.
template <class Stored, class Wanted>
std::vector<Wanted> channelsOf(const image::Image& image, Wanted full, Wanted perLevel) {
    std::vector<Wanted> channels;
    for (std::size_t offset = 0; offset < image.bytes.size(); offset += sizeof(Stored)) {
        Stored level{};
        std::memcpy(&level, &image.bytes[offset], sizeof level);
        channels.insert(channels.end(), image.isGrey ? 3 : 1, static_cast<Wanted>(level * perLevel));
        if (image.isGrey)
            channels.push_back(full);
    }
    return channels;
}

// A flat picture is stored upright and as its file was, so that it can be taken out again.
Json describe(image::Image image, bool isFlipped) {
    const bool isTurned = image.shape == image::Image::Shape::Flat && image.depth == Depth::Byte && !isFlipped;
    Json json{{"size", {image.size.x, image.size.y, image.layers}}, {"turned", isTurned}};
    if (isTurned)
        turnUpsideDown(image);
    if (image.depth == Depth::Byte) {
        json["png"] = toBase64(image::encodePng(image.size * glm::ivec2(1, image.layers),
                                                channelsOf<std::uint8_t, std::uint8_t>(image, 255, 1)));
        return json;
    }
    const std::vector<float> floats = image.depth == Depth::Short
                                          ? channelsOf<std::uint16_t, float>(image, 1, 1.0F / 65535)
                                          : channelsOf<float, float>(image, 1, 1);
    json["floats"] = toBase64({reinterpret_cast<const char*>(floats.data()), floats.size() * sizeof(float)});
    return json;
}

} // namespace

Json pageImages(const render::Request& request) {
    Json images = Json::object();
    for (const glsl::Parameter& parameter : request.shader->parameters) {
        if (parameter.widget != glsl::Widget::Texture)
            continue;
        const auto file = request.images.find(parameter.name);
        images[parameter.name] =
            describe(file != request.images.end() ? render::imageInFile(parameter.sampler, file->second.path)
                                                  : render::substituteImage(*request.shader, parameter, request.values),
                     parameter.sampler.isFlipped);
    }
    return images;
}

std::string pngAmong(const Json& images, const std::string& sampler) {
    const Json::json_pointer image = Json::json_pointer() / sampler;
    const bool isFlat = images.contains(image / "size" / 2) && images[image / "size" / 2] == 1;
    return isFlat && images.contains(image / "png") && images[image / "png"].is_string()
               ? fromBase64(images[image / "png"].get<std::string>())
               : "";
}

} // namespace exports
