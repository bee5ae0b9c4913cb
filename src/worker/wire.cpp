#include "worker/wire.hpp"

namespace worker {
namespace {

// Types that are sent as their bytes. Being trivially copyable is not enough: a string_view is that too.
template <class T, class... Listed>
constexpr bool isOneOf = (std::is_same_v<T, Listed> || ...);
template <class T>
concept Plain = std::is_trivially_copyable_v<T> &&
                (std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_empty_v<T> ||
                 isOneOf<T, glm::ivec2, std::array<double, 4>, base::View, glsl::Location, glsl::Type,
                         glsl::DefaultSite, glsl::LiveNumber, glsl::Fingerprints, glsl::Stop, glsl::Sampler,
                         glsl::Storage, render::Region, render::Scale, render::Legend, TileDone>);

// Each binds every field, so that a field added to the struct and not here fails to compile.

void walkFields(auto& wire, base::Message& whole) {
    auto& [text, isId, arguments] = whole;
    wire(text, isId, arguments);
}

void walkFields(auto& wire, glsl::Fix& whole) {
    auto& [label, offset, length, text, sketchHash] = whole;
    wire(label, offset, length, text, sketchHash);
}

void walkFields(auto& wire, glsl::Diagnostic& whole) {
    auto& [file, line, column, isError, message, fix, driverWords] = whole;
    wire(file, line, column, isError, message, fix, driverWords);
}

void walkFields(auto& wire, glsl::Value& whole) {
    auto& [numbers, file, gradient] = whole;
    wire(numbers, file, gradient);
}

void walkFields(auto& wire, glsl::Token& whole) {
    auto& [kind, text, gap, at, macro] = whole; // a worker has no need of the last
    wire(kind, text, gap, at);
}

void walkFields(auto& wire, glsl::SourceFile& whole) {
    auto& [name, text, path, isLibrary] = whole;
    wire(name, text, path, isLibrary);
}

void walkFields(auto& wire, glsl::Inclusion& whole) {
    auto& [from, directive, file, isFirst] = whole;
    wire(from, directive, file, isFirst);
}

void walkFields(auto& wire, glsl::Input& whole) {
    auto& [name, type, quantity, sampler] = whole;
    wire(name, type, quantity, sampler);
}

void walkFields(auto& wire, glsl::Parameter& whole) {
    auto& [name, glslName, label, help, type, widget, initial, minimum, maximum, choices, at, site, sampler,
           isOfOtherPass] = whole;
    wire(name, glslName, label, help, type, widget, initial, minimum, maximum, choices, at, site, sampler,
         isOfOtherPass);
}

void walkFields(auto& wire, glsl::Feed& whole) {
    auto& [glslName, source, pass, sampler, at, buffer, readsLastFrame] = whole;
    wire(glslName, source, pass, sampler, at, buffer, readsLastFrame);
}

void walkFields(auto& wire, glsl::Buffer& whole) {
    auto& [name, storage, shader] = whole;
    wire(name, storage, shader);
}

void walkFields(auto& wire, render::BufferState::Contents& whole) {
    auto& [name, storage, isTarget, bytes] = whole;
    wire(name, storage, isTarget, bytes);
}

void walkFields(auto& wire, render::BufferState& whole) {
    auto& [frame, buffers] = whole;
    wire(frame, buffers);
}

void walkFields(auto& wire, render::History& whole) {
    auto& [start, isSteered] = whole;
    wire(start, isSteered);
}

void walkFields(auto& wire, glsl::Shader& whole) {
    auto& [files, inclusions, pathsTried, includeFolders, diagnostics, code, version, extensions, helpers, parameters,
           inputs, feeds, buffers, linesRun, varyings, color, maps, liveNumbers, fingerprints, hasField, canErode,
           discards, flipsNoise, isInPasses, needsVersion2] = whole;
    wire(files, inclusions, pathsTried, includeFolders, diagnostics, code.tokens, version, extensions, helpers,
         parameters, inputs, feeds, buffers, linesRun, varyings, color, maps, liveNumbers, fingerprints, hasField,
         canErode, discards, flipsNoise, isInPasses, needsVersion2);
}

void walkFields(auto& wire, glsl::Watch& whole) {
    auto& [name, line, file] = whole;
    wire(name, line, file);
}

void walkFields(auto& wire, render::Inspection& whole) {
    auto& [watches, turn, component, scale] = whole;
    wire(watches, turn, component, scale);
}

void walkFields(auto& wire, render::ValuePicture& whole) {
    auto& [picture, legend] = whole;
    wire(picture, legend);
}

void walkFields(auto& wire, render::Series& whole) {
    auto& [type, count, first, last] = whole;
    wire(type, count, first, last);
}

void walkFields(auto& wire, render::ImageFile& whole) {
    auto& [path, written] = whole;
    wire(path, written);
}

void walkFields(auto& wire, render::Setup& whole) {
    auto& [values, view, loopLimit, history] = whole;
    wire(values, view, loopLimit, history);
}

// The exception: a struct with a base cannot be bound.
void walkFields(auto& wire, render::Request& whole) {
    wire(whole.setup(), whole.shader, whole.images, whole.baking, whole.inspection, whole.detail, whole.map, whole.run);
}

void walkFields(auto& wire, render::Order& whole) {
    auto& [kind, request, output, region, stride, turns] = whole;
    wire(kind, request, output, region, stride, turns);
}

void walkFields(auto& wire, Call& whole) {
    auto& [order, shaderSlot, tileSeconds, hasLastStart] = whole;
    wire(order, shaderSlot, tileSeconds, hasLastStart);
}

void walkFields(auto& wire, Failed& whole) {
    auto& [reason, diagnostics] = whole;
    wire(reason, diagnostics);
}

// One description of each type serves both directions. While sending, nothing is changed.
template <bool Sends>
class Wire {
public:
    explicit Wire(platform::Channel& channel) : channel_(channel) {}

    void operator()(auto&... values) { (walk(values), ...); }

private:
    template <class T, std::size_t Extent>
    void carry(std::span<T, Extent> values) {
        if constexpr (Sends)
            channel_.write(std::as_bytes(values));
        else
            channel_.read(std::as_writable_bytes(values));
    }

    // The sender's value, at both ends.
    template <Plain T>
    T agreed(T value) {
        walk(value);
        return value;
    }

    template <class T>
    void walk(T& value) {
        if constexpr (Plain<T>)
            carry(std::span(&value, 1));
        else
            walkFields(*this, value);
    }

    template <class Char>
    void walk(std::basic_string<Char>& text) {
        if (const std::size_t size = agreed(text.size()); !Sends)
            text.resize(size);
        carry(std::span(text));
    }

    void walk(base::Path& path) {
        base::Path::string_type text = path.native();
        walk(text);
        if constexpr (!Sends)
            path = text;
    }

    // Only a shader has these, and it is given the blocks that they point into.
    void walk(std::string_view& text) {
        const std::size_t size = agreed(text.size());
        if constexpr (Sends) {
            carry(std::span(text));
        } else {
            constexpr std::size_t blockBytes = 65536;
            if (blocks_.empty() || size > room_.size())
                room_ = *blocks_.emplace_back(std::make_shared<std::string>(std::max(size, blockBytes), '\0'));
            carry(room_.first(size));
            text = {room_.data(), size};
            room_ = room_.subspan(size);
        }
    }

    template <class T>
    void walk(std::shared_ptr<const T>& pointer) {
        if (!agreed(pointer != nullptr))
            return;
        if constexpr (Sends) {
            walk(const_cast<T&>(*pointer));
        } else {
            const auto received = std::make_shared<T>();
            walk(*received);
            if constexpr (std::is_same_v<T, glsl::Shader>)
                received->code.storage.assign(blocks_.begin(), blocks_.end());
            pointer = received;
        }
    }

    template <class T>
    void walk(std::optional<T>& value) {
        if (!agreed(value.has_value()))
            return;
        walk(value ? *value : value.emplace());
    }

    template <class T>
    void walk(std::vector<T>& values) {
        if (const std::size_t size = agreed(values.size()); !Sends)
            values.resize(size);
        for (T& value : values)
            walk(value);
    }

    template <class T>
    void walk(std::map<std::string, T, std::less<>>& map) {
        auto at = map.begin();
        for (std::size_t left = agreed(map.size()); left > 0; --left) {
            std::string key = Sends ? at->first : "";
            walk(key);
            walk(Sends ? (at++)->second : map[key]);
        }
    }

    template <class Pixel>
    void walk(image::Raster<Pixel>& raster) {
        if (const glm::ivec2 size = agreed(raster.size()); !Sends)
            raster = image::Raster<Pixel>(size);
        carry(raster.pixels());
    }

    template <class... Ts>
    void walk(std::variant<Ts...>& choice) {
        using Choice = std::variant<Ts...>;
        constexpr std::array<Choice (*)(), sizeof...(Ts)> makers{[] { return Choice(std::in_place_type<Ts>); }...};
        if (const std::size_t index = agreed(choice.index()); !Sends)
            choice = makers.at(index)();
        std::visit(*this, choice);
    }

    platform::Channel& channel_;
    std::vector<std::shared_ptr<std::string>> blocks_;
    std::span<char> room_; // what is left of the last block
};

} // namespace

template <class Value>
void send(platform::Channel& channel, const Value& value) {
    Wire<true>{channel}(const_cast<Value&>(value));
    channel.flush();
}

template <class Value>
Value receive(platform::Channel& channel) {
    Value value{};
    Wire<false>{channel}(value);
    return value;
}

template void send(platform::Channel&, const Call&);
template void send(platform::Channel&, const Reply&);
template void send(platform::Channel&, const bool&);
template Call receive(platform::Channel&);
template Reply receive(platform::Channel&);
template bool receive(platform::Channel&);

} // namespace worker
