#include "glsl/uniforms.hpp"

#include "base/failure.hpp"
#include "glsl/annotation.hpp"
#include "glsl/bindings.hpp"
#include "glsl/macros.hpp"
#include "glsl/names.hpp"

#include <cmath>
#include <set>
#include <unordered_set>

namespace glsl {
namespace {

constexpr std::array<HostName, 28> hostNames{{
    {"u_resolution", Quantity::Resolution, ""},
    {"u_time", Quantity::Time, ""},
    {"u_mouse", Quantity::MousePixels, ""},
    {"u_delta", Quantity::Delta, ""},
    {"u_frame", Quantity::Frame, ""},
    {"u_date", Quantity::Date, ""},
    {"resolution", Quantity::Resolution, ""},
    {"time", Quantity::Time, ""},
    {"mouse", Quantity::MouseFraction, ""},
    {"date", Quantity::Date, ""},
    {"surfaceSize", Quantity::SurfaceSize, ""},
    {"uResolution", Quantity::Resolution, ""},
    {"uTime", Quantity::Time, ""},
    {"uMouse", Quantity::MousePixels, ""},
    {"fbmlab_zoom", Quantity::Zoom, ""},
    {"fbmlab_loop", Quantity::LoopLength, ""},
    {"fbmlab_face", Quantity::CubeFace, "int"},
    {"iResolution", Quantity::Resolution, "vec3"},
    {"iTime", Quantity::Time, "float"},
    {"iGlobalTime", Quantity::Time, "float"},
    {"iTimeDelta", Quantity::Delta, "float"},
    {"iFrame", Quantity::Frame, "int"},
    {"iFrameRate", Quantity::FrameRate, "float"},
    {"iDate", Quantity::Date, "vec4"},
    {"iMouse", Quantity::MouseShadertoy, "vec4"},
    {"iSampleRate", Quantity::SampleRate, "float"},
    {"iChannelTime", Quantity::ChannelTime, "float"},
    {"iChannelResolution", Quantity::ChannelResolution, "vec3"},
}};

bool namesFeedback(std::string_view name) {
    const std::string lower = base::lowercase(name);
    return lower.contains("backbuffer") || lower == "bb" || lower == "renderbuffer" || lower.starts_with("u_buffer") ||
           lower.starts_with("u_doublebuffer") || lower == "prevframe";
}

std::optional<Value> constantValue(const Bindings& bindings, Range expression, Type type) {
    Value value;
    for (int i = 0; i < type.size; ++i) {
        const auto number = bindings.valueOf(expression, i);
        if (!number || (type.isWhole() && number->type == Scalar::Float))
            return std::nullopt;
        value.numbers[i] = number->value;
    }
    return value;
}

Parameter plainParameter(std::string_view glslName, Type type, const Value& initial, Location at) {
    const std::string name(usersName(glslName));
    const Widget widget = type.scalar == Scalar::Sampler ? Widget::Texture
                          : type.scalar == Scalar::Bool  ? Widget::Checkbox
                                                         : Widget::Plain;
    Parameter parameter{name, std::string(glslName), name, {}, type, widget, initial, {}, {}, {}, at, {}};
    for (int i = 0; i < type.size; ++i) {
        const double reach = std::clamp(std::ceil(2 * std::abs(initial.numbers[i])), type.isWhole() ? 10.0 : 1.0, 1e9);
        parameter.minimum.numbers[i] = initial.numbers[i] < 0 ? -reach : 0;
        parameter.maximum.numbers[i] = reach;
    }
    return parameter;
}

// The three kinds of sampler differ in their shape, and not in their type.
std::optional<Sampler::Shape> shapeNamed(std::string_view type) {
    const auto* found = std::ranges::find(Sampler::typeNames, type);
    return found == Sampler::typeNames.end() ? std::optional<Sampler::Shape>()
                                             : static_cast<Sampler::Shape>(found - Sampler::typeNames.begin());
}

class Extractor {
public:
    Extractor(Shader& shader, std::span<const Comment> comments, const Section* own)
        : shader_(shader), own_(own), code_(shader.code), outline_(code_), bindings_(outline_),
          mentions_(countWords(code_)) {
        for (const Comment& comment : comments)
            comments_[{comment.at.file, comment.at.line}] = comment;
    }

    void run() {
        for (const Declaration& declaration : outline_.declarations) {
            if (declaration.scope != Scope::Global)
                continue;
            if (outline_.has(declaration, "uniform"))
                extract(declaration);
            for (const Variable& variable : declaration.variables)
                globals_.insert(code_[variable.name]);
        }
        addUndeclared();
        warnOfIgnoredAnnotations();
        rewrite_.applyTo(shader_.code);
    }

private:
    void extract(const Declaration& declaration) {
        const auto type = shapeNamed(declaration.type) ? Type{Scalar::Sampler} : typeNamed(declaration.type);
        const Token& first = code_.tokens[declaration.tokens.begin];
        if (!declaration.isComplete)
            return refuseMissingSemicolon(declaration);
        const auto canBeLifted = [&](const Variable& variable) {
            const auto* host = std::ranges::find(hostNames, code_[variable.name], &HostName::name);
            const bool hostArray = host != hostNames.end() && Input{{}, {}, host->quantity, {}}.count() > 1;
            return variable.array.empty() != hostArray &&
                   (variable.initializer.empty() || constantValue(bindings_, variable.initializer, *type));
        };
        if (const Location end = code_.tokens[declaration.tokens.end - 1].at; endsLine(declaration.tokens.end - 1))
            heeded_.insert({end.file, end.line});
        if (!type || !std::ranges::all_of(declaration.variables, canBeLifted))
            return explainNoControl(declaration);
        rewrite_.erase(declaration.tokens);
        for (const Variable& variable : declaration.variables) {
            const std::string_view name = code_[variable.name];
            // An included file may declare the same uniform again.
            const auto [earlier, isNew] = lifted_.try_emplace(name, *type);
            if (!isNew && earlier->second != *type)
                throw SourceError{first.at,
                                  base::message("{} is already declared as a {}", name, earlier->second.name())};
            if (isNew)
                lift(declaration, variable, *type);
        }
    }

    // The driver would blame the next declaration that is still there, which can be many lines on.
    void refuseMissingSemicolon(const Declaration& declaration) const {
        const std::size_t last = declaration.tokens.end - 1;
        if (code_.isWord(last + 1) && endsLine(last))
            throw SourceError{code_.tokens[last].at, base::message("this declaration needs a ; at its end"),
                              code_[last].substr(code_[last].size()), ";"};
    }

    void explainNoControl(const Declaration& declaration) {
        for (const Variable& variable : declaration.variables) {
            const Token& name = code_.tokens[variable.name];
            if (mentions_[name.text] < 2)
                continue;
            if (declaration.type.contains("sampler") && !shapeNamed(declaration.type))
                throw SourceError{
                    name.at,
                    base::message("this shader needs a {}; fbmlab supplies sampler2D, samplerCube and sampler3D",
                                  declaration.type)};
            warn(name.at,
                 base::message("{} gets no control: that takes a scalar or a vector that starts from plain numbers",
                               name.text));
        }
    }

    void lift(const Declaration& declaration, const Variable& variable, Type type) {
        const std::string_view name = code_[variable.name];
        const Location at = code_.tokens[variable.name].at;
        const Value initial = constantValue(bindings_, variable.initializer, type).value_or(Value());
        Parameter parameter = plainParameter(name, type, initial, at);
        parameter.sampler.shape = shapeNamed(declaration.type).value_or(Sampler::Shape::Flat);
        const bool isLast = &variable == &declaration.variables.back() && endsLine(declaration.tokens.end - 1);
        const Comment* comment = isLast ? commentOn(code_.tokens[declaration.tokens.end - 1].at) : nullptr;
        const bool annotated = comment != nullptr && annotate(parameter, *comment);
        if (const auto input = annotated ? std::nullopt : inputNamed(name, type)) {
            if (mentions_[name] > 1)
                shader_.inputs.push_back(*input);
            return;
        }
        if (!annotated && declaration.type == "sampler2D" && namesFeedback(name) && own_ == nullptr) {
            shader_.feeds.push_back({std::string(name),
                                     mentions_[name] > 1 ? Feed::Source::Convention : Feed::Source::Nothing,
                                     {},
                                     {},
                                     at});
            return;
        }
        if (!annotated && parameter.sampler.shape != Sampler::Shape::Flat && mentions_[name] == 1)
            return;
        if (!annotated)
            parameter.site = plainSite(declaration, variable,
                                       isLast && !(comment != nullptr && comment->text.starts_with("//!")), type);
        parameter.help = helpAbove(code_.tokens[declaration.tokens.begin].at);
        add(std::move(parameter));
    }

    void add(Parameter parameter) {
        const bool isNamed = parameter.site.form == DefaultSite::Form::Annotation;
        if (parameter.type.scalar == Scalar::Sampler && isNamed)
            shader_.needsVersion2 = shader_.needsVersion2 || parameter.sampler != Sampler() ||
                                    parameter.widget != Widget::Texture ||
                                    parameter.initial.file.starts_with(standInPrefix);
        if (parameter.widget != Widget::Buffer && parameter.widget != Widget::Keyboard)
            shader_.parameters.push_back(std::move(parameter));
        else
            shader_.feeds.push_back({parameter.glslName,
                                     parameter.widget == Widget::Buffer ? Feed::Source::Buffer : Feed::Source::Keyboard,
                                     parameter.initial.file, parameter.sampler, parameter.at});
    }

    [[nodiscard]] std::optional<Input> inputNamed(std::string_view name, Type type) const {
        if (type.scalar == Scalar::Sampler || type.scalar == Scalar::Bool)
            return std::nullopt;
        if (const auto* host = std::ranges::find(hostNames, name, &HostName::name); host != hostNames.end())
            return Input{std::string(name), type, host->quantity, {}};
        constexpr std::string_view suffix = "Resolution";
        if (name.ends_with(suffix)) {
            const auto sampler = lifted_.find(name.substr(0, name.size() - suffix.size()));
            if (sampler != lifted_.end() && sampler->second.scalar == Scalar::Sampler)
                return Input{std::string(name), type, Quantity::TextureSize, std::string(sampler->first)};
        }
        return std::nullopt;
    }

    [[nodiscard]] bool endsLine(std::size_t index) const {
        const Location at = code_.tokens[index].at;
        return index + 1 == code_.size() || code_.tokens[index + 1].at.line != at.line ||
               code_.tokens[index + 1].at.file != at.file;
    }

    [[nodiscard]] const Comment* commentOn(Location at) const {
        const auto found = comments_.find({at.file, at.line});
        return found == comments_.end() ? nullptr : &found->second;
    }

    bool annotate(Parameter& parameter, const Comment& comment) {
        return annotate(parameter, afterMark(comment.text), comment.at);
    }

    void warnOfIgnoredAnnotations() {
        std::vector<Location> ignored;
        for (const auto& [place, comment] : comments_)
            if (!heeded_.contains(place) && looksLikeAnnotation(afterMark(comment.text)))
                ignored.push_back(comment.at);
        ignored.resize(std::min<std::size_t>(ignored.size(), 25));
        for (const Location at : ignored)
            warn(at, base::message(
                         "this annotation is ignored; it belongs after a uniform's declaration, on the same line"));
    }

    bool annotate(Parameter& parameter, std::string_view annotation, Location at, bool isDeclared = true) {
        if (!looksLikeAnnotation(annotation))
            return false;

        try {
            const std::string_view written = readAnnotation(annotation, parameter, isDeclared);
            parameter.site = siteOf(DefaultSite::Form::Annotation, written.begin(), written.end());
            return true;
        } catch (const base::Failure& failure) {
            warn(at, failure.reason);
            return false;
        }
    }

    // A new annotation is preferred to a new initialiser, which WebGL would refuse.
    [[nodiscard]] DefaultSite plainSite(const Declaration& declaration, const Variable& variable, bool lineEndIsFree,
                                        Type type) const {
        using Form = DefaultSite::Form;
        const std::string_view semicolon = code_[declaration.tokens.end - 1];
        const Location end = code_.tokens[declaration.tokens.end - 1].at;
        const bool comesFromMacro = code_.tokens[declaration.tokens.begin].at == end;
        if (comesFromMacro || end.file != 0)
            return {};
        if (!variable.initializer.empty())
            return siteOf(Form::Initializer,
                          code_[variable.initializer.begin - 1].end() +
                              code_.tokens[variable.initializer.begin].gap.size(),
                          code_[variable.end].begin());
        const std::string_view rest =
            code_.size() > declaration.tokens.end ? code_.tokens[declaration.tokens.end].gap : "";
        const bool opensBlockComment = rest.substr(0, rest.find_first_of("\r\n")).contains("/*");
        if (lineEndIsFree && !opensBlockComment)
            return siteOf(Form::NewAnnotation, semicolon.end(), semicolon.end());
        const char* afterName = code_[variable.end].begin();
        return type.scalar == Scalar::Sampler ? DefaultSite() : siteOf(Form::NewInitializer, afterName, afterName);
    }

    [[nodiscard]] DefaultSite siteOf(DefaultSite::Form form, const char* begin, const char* end) const {
        const std::string_view text = shader_.files[0].text;
        if (!std::ranges::is_sorted(std::array{text.begin(), begin, end, text.end()}))
            return {};
        return {form, static_cast<std::size_t>(begin - text.begin()), static_cast<std::size_t>(end - begin)};
    }

    [[nodiscard]] std::string helpAbove(Location at) const {
        std::string help;
        for (int lines = 0; lines < 4; ++lines) {
            --at.line;
            const Comment* comment = commentOn(at);
            if (comment == nullptr || !comment->ownsLine || comment->text.starts_with("//!"))
                break;
            help.insert(0, std::string(base::trim(comment->text.substr(2))) + (help.empty() ? "" : " "));
        }
        return base::isUtf8(help) ? help : "";
    }

    void addUndeclared() {
        for (const Function& function : outline_.functions)
            globals_.insert(code_[function.name]);
        const auto isWanted = [&](std::string_view name) {
            return mentions_.contains(name) && !globals_.contains(name);
        };
        for (const HostName& host : hostNames)
            if (const auto type = typeNamed(host.undeclaredType); type && isWanted(host.name))
                shader_.inputs.push_back({std::string(host.name), *type, host.quantity, {}});
        for (int number = 0; number < 4; ++number)
            if (const std::string channel = base::format("iChannel{}", number);
                isWanted(channel) || (own_ != nullptr && isWanted("iChannelResolution") && !globals_.contains(channel)))
                addChannel(channel, number);
    }

    // Shadertoy refuses a declaration, so the input is named in a comment of its own: //! iChannel0 texture["a.png"]
    void addChannel(const std::string& channel, int number) {
        Parameter parameter = plainParameter(channel, {Scalar::Sampler}, {}, {});
        parameter.site = {DefaultSite::Form::NewLine, shader_.files[0].text.size(), 0};
        bool isNamed = false;
        for (const auto& [place, comment] : comments_) {
            const auto line = readChannel(afterMark(comment.text));
            if (line && line->first == number && annotate(parameter, line->second, comment.at, false)) {
                parameter.at = comment.at;
                isNamed = true;
            }
        }
        if (own_ != nullptr && !isNamed) {
            shader_.feeds.push_back({channel});
            return;
        }
        // Each pass has four of its own.
        if (own_ != nullptr && own_->kind != Section::Kind::Image && parameter.at.line > own_->line) {
            parameter.name = base::replaceAll(own_->name, " ", "") + "." + channel;
            parameter.label = parameter.label == channel ? parameter.name : parameter.label;
        }
        add(std::move(parameter));
    }

    void warn(Location at, base::Message message) {
        shader_.diagnostics.push_back(shader_.diagnose(at, std::move(message), false));
    }

    Shader& shader_;
    const Section* own_;
    const Code& code_;
    Outline outline_;
    Bindings bindings_;
    Rewrite rewrite_;
    std::set<std::pair<int, int>> heeded_; // the lines that end in a uniform
    std::map<std::pair<int, int>, Comment> comments_;
    std::unordered_map<std::string_view, int> mentions_;
    std::unordered_map<std::string_view, Type> lifted_;
    std::unordered_set<std::string_view> globals_;
};

} // namespace

std::span<const HostName> hostInputs() {
    return hostNames;
}

std::string_view typeOfInput(std::string_view name) {
    const auto* host = std::ranges::find(hostNames, name, &HostName::name);
    if (host == hostNames.end() || !host->undeclaredType.empty())
        return host == hostNames.end() ? "" : host->undeclaredType;
    constexpr std::array pairs{Quantity::Resolution, Quantity::MousePixels, Quantity::MouseFraction,
                               Quantity::SurfaceSize};
    return std::ranges::contains(pairs, host->quantity) ? "vec2"
           : host->quantity == Quantity::Date           ? "vec4"
           : host->quantity == Quantity::Frame          ? "int"
                                                        : "float";
}

std::vector<std::string> usualInputs() {
    std::vector<std::string> names;
    for (const HostName& host : hostNames)
        if (host.name.starts_with("u_") || host.name.starts_with('i'))
            names.emplace_back(host.name);
    return names;
}

void extractUniforms(Shader& shader, std::span<const Comment> comments, const Section* own) {
    Extractor(shader, comments, own).run();
}

} // namespace glsl
