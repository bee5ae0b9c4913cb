// analyze(): finds a sketch's passes, translates each, and joins them into one shader.
#include "glsl/passes.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "glsl/annotation.hpp"
#include "glsl/directives.hpp"
#include "glsl/erosion.hpp"
#include "glsl/live_numbers.hpp"
#include "glsl/macros.hpp"
#include "glsl/maps.hpp"
#include "glsl/pruning.hpp"
#include "glsl/translation.hpp"

#include <utility>

namespace glsl {
namespace {

Code reachableCode(const Shader& pass) {
    Code code = pass.code;
    dropUnusedFunctions(code,
                        [](const Token& name) { return name.text != "fbmlab_main" && name.text != "fbmlab_setup"; });
    return code;
}

// DOUBLE_BUFFER_0 for u_doubleBuffer0, and BUFFER_0 for u_buffer0. Empty for any other name.
std::string macroFor(std::string_view sampler) {
    for (const auto& [stem, macro] :
         {std::pair<std::string_view, std::string_view>{"u_buffer", "BUFFER_"}, {"u_doublebuffer", "DOUBLE_BUFFER_"}})
        if (base::lowercase(sampler).starts_with(stem))
            return std::string(macro).append(sampler.substr(stem.size()));
    return {};
}

class Assembler {
public:
    explicit Assembler(const Source& source) : source_(source), sections_(sectionsOf(source.text)) {}

    std::shared_ptr<const Shader> run() {
        const auto image = std::ranges::find(sections_, Section::Kind::Image, &Section::kind);
        image_ = translatePass(source_, image == sections_.end() ? PassChoice() : choiceFor(*image));
        try {
            if (sections_.empty())
                followConventions();
            else
                followSections();
            join();
            if (image_.isValid())
                addErosion(image_);
        } catch (const SourceError& error) {
            image_.diagnostics = {image_.diagnose(error.at, error.message)};
        }
        takeFingerprints(image_);
        return std::make_shared<const Shader>(std::move(image_));
    }

private:
    struct Pass {
        std::string name;
        Storage storage;
        Shader shader;
    };

    [[nodiscard]] PassChoice choiceFor(const Section& own) const {
        PassChoice choice;
        std::ranges::copy_if(sections_, std::back_inserter(choice.sections),
                             [](const Section& section) { return section.kind == Section::Kind::Common; });
        choice.sections.push_back(own);
        return choice;
    }

    Pass& add(const std::string& name, Storage storage, const PassChoice& choice, Location at) {
        if (passes_.size() == base::limits::buffers)
            throw SourceError{at, base::message("a sketch may have at most {} buffers", base::limits::buffers)};
        Pass& pass = passes_.emplace_back(name, storage, translatePass(source_, choice, image_));
        image_.files = pass.shader.files;
        image_.code.storage = pass.shader.code.storage;
        return pass;
    }

    void followSections() {
        if (!std::ranges::contains(sections_, Section::Kind::Image, &Section::kind))
            throw SourceError{
                {0, sections_.back().line},
                base::message("no pass draws the picture; start that one with the line `//! pass \"Image\"`")};
        for (const Section& section : sections_) {
            const Location at{0, section.line};
            const Section& first = *std::ranges::find_if(
                sections_, [&](const Section& other) { return isSamePass(other.name, section.name); });
            if (section.kind == Section::Kind::Common)
                continue;
            if (&first != &section)
                throw SourceError{
                    at, base::message("there is already a pass called {}, on line {}", section.name, first.line)};
            if (!base::isUtf8(section.name))
                throw SourceError{at,
                                  base::message("the text in this annotation is not UTF-8; save the file as UTF-8")};
            if (section.kind == Section::Kind::Buffer || section.kind == Section::Kind::Cube)
                add(section.name, storageOf(section), choiceFor(section), at);
            else if (section.kind == Section::Kind::Sound)
                warn(at, base::message("the sound pass is kept in the text, but fbmlab does not play it"));
            else if (!section.options.empty())
                warn(at, base::message("only a buffer has a size or a format of its own"));
        }
        image_.needsVersion2 = true;
    }

    static Storage storageOf(const Section& section) {
        Storage storage =
            section.kind == Section::Kind::Cube ? Storage{Storage::Format::Half, {1024, 1024}, 1, true} : Storage();
        try {
            readStorage(section.options, storage);
        } catch (const base::Failure& failure) {
            throw SourceError{{0, section.line}, failure.reason};
        }
        return storage;
    }

    // glslViewer and glsl-canvas compile the file again for each buffer. Sandbox keeps the last picture.
    void followConventions() {
        passes_.reserve(base::limits::buffers); // their feeds are walked while more are added
        for (std::size_t next = 0; next <= passes_.size(); ++next)
            for (Feed& feed : next == 0 ? image_.feeds : passes_[next - 1].shader.feeds)
                if (feed.source == Feed::Source::Convention)
                    follow(feed);
        // glslViewer's order: BUFFER_2, BUFFER_10, DOUBLE_BUFFER_0. The last picture comes after all of them.
        std::ranges::sort(passes_, {},
                          [](const Pass& pass) { return std::tuple(pass.name[0], pass.name.size(), pass.name); });

        // Only in glsl-canvas can a plain buffer read itself.
        const auto readsItself = [](const Pass& pass) {
            return pass.name.starts_with("BUFFER_") && std::ranges::any_of(pass.shader.feeds, [&](const Feed& feed) {
                       return feed.pass == pass.name && reachableCode(pass.shader).mentions(feed.glslName);
                   });
        };
        const bool isCanvas = std::ranges::any_of(passes_, readsItself);
        forEachPass([&](Shader& pass, std::size_t) {
            for (Feed& feed : pass.feeds)
                if (feed.source == Feed::Source::Convention) {
                    feed.source = Feed::Source::Buffer;
                    feed.sampler = isCanvas || feed.readsLastFrame
                                       ? Sampler{{}, Sampler::Filter::Nearest, Sampler::Wrap::Clamp}
                                       : Sampler{.filter = Sampler::Filter::Linear};
                }
        });
        for (Pass& pass : passes_)
            if (isCanvas && pass.storage.format == Storage::Format::Float)
                pass.storage.format = Storage::Format::Half;
    }

    void follow(Feed& feed) {
        const std::string macro = macroFor(feed.glslName);
        feed.readsLastFrame = macro.empty();
        feed.pass = macro.empty() ? "backbuffer" : macro;
        if (std::ranges::contains(passes_, feed.pass, &Pass::name))
            return;
        if (macro.empty()) {
            add(feed.pass, {Storage::Format::Byte}, {}, feed.at);
        } else if (std::ranges::any_of(image_.files,
                                       [&](const SourceFile& file) { return file.text.contains(macro); })) {
            add(macro, storageBeside(feed.at), {.macro = macro}, feed.at);
        } else {
            feed.source = Feed::Source::Nothing;
            warn(feed.at, base::message("nothing draws {}, so it reads as black; put its code under `#ifdef {}`",
                                        feed.glslName, macro));
        }
    }

    // glslViewer takes a size from a plain comment after the declaration: `// 512x512`, or `// 0.5`.
    [[nodiscard]] Storage storageBeside(Location at) const {
        Storage storage;
        for (const Lexeme& lexeme : lex(image_.files[at.file].text)) {
            if (lexeme.line != at.line || !lexeme.text.starts_with("//"))
                continue;
            try {
                readStorage(base::format("size[{}]", base::split(base::trim(lexeme.text.substr(2)), ' ').front()),
                            storage);
            } catch (const base::Failure&) {
                break; // an ordinary comment
            }
        }
        return storage;
    }

    void forEachPass(const std::function<void(Shader&, std::size_t)>& visit) {
        for (std::size_t i = 0; i <= passes_.size(); ++i)
            visit(i < passes_.size() ? passes_[i].shader : image_, i);
    }

    void connect(Feed& feed, std::size_t reader) const {
        const auto found =
            std::ranges::find_if(passes_, [&](const Pass& pass) { return isSamePass(pass.name, feed.pass); });
        if (found == passes_.end()) {
            std::vector<std::string> names;
            std::ranges::transform(passes_, std::back_inserter(names), &Pass::name);
            throw SourceError{
                feed.at,
                names.empty()
                    ? base::message("there is no buffer called {}; one starts at a line such as `//! pass \"{}\"`",
                                    feed.pass, feed.pass)
                    : base::message("there is no buffer called {}; the buffers are: {}", feed.pass,
                                    base::join(names, ", "))};
        }
        feed.buffer = found - passes_.begin();
        feed.readsLastFrame = feed.readsLastFrame || feed.buffer >= reader;
    }

    // One control serves every pass that declares its name. An annotation on any of them counts.
    void shareParameters() {
        const auto isAnnotated = [](const Parameter& parameter) {
            return parameter.site.form == DefaultSite::Form::Annotation ||
                   parameter.site.form == DefaultSite::Form::Initializer;
        };
        std::vector<Parameter> shared;
        forEachPass([&](const Shader& pass, std::size_t) {
            for (const Parameter& parameter : pass.parameters) {
                const auto known = std::ranges::find(shared, parameter.name, &Parameter::name);
                if (known == shared.end())
                    shared.push_back(parameter);
                else if (known->typeName() != parameter.typeName())
                    throw SourceError{parameter.at, base::message("{} is already declared as a {}", parameter.name,
                                                                  known->typeName())};
                else if (isAnnotated(parameter) && !isAnnotated(*known))
                    *known = parameter;
                else if (isAnnotated(parameter) && parameter.at != known->at && parameter.initial != known->initial)
                    warn(parameter.at,
                         base::message("the passes share one {}, which starts from its default on line {}",
                                       parameter.name, known->at.line));
            }
        });
        for (Pass& pass : passes_)
            for (Parameter& parameter : pass.shader.parameters)
                parameter = *findParameter(shared, parameter.name);
        for (Parameter& parameter : shared)
            parameter.isOfOtherPass = findParameter(image_.parameters, parameter.name) == nullptr;
        image_.parameters = std::move(shared);
    }

    void takeFrom(Shader& pass) {
        for (const Diagnostic& diagnostic : std::exchange(pass.diagnostics, {}))
            note(diagnostic);
        for (const base::Path& path : pass.pathsTried)
            if (!std::ranges::contains(image_.pathsTried, path))
                image_.pathsTried.push_back(path);
        const auto placeOf = [](const Inclusion& inclusion) { return inclusion.directive.data(); };
        for (const Inclusion& inclusion : pass.inclusions) {
            if (const auto known = std::ranges::find(image_.inclusions, placeOf(inclusion), placeOf);
                known != image_.inclusions.end())
                known->isFirst = known->isFirst || inclusion.isFirst;
            else
                image_.inclusions.push_back(inclusion);
        }
        std::ranges::sort(image_.inclusions, {}, placeOf);
        image_.needsVersion2 = image_.needsVersion2 || pass.needsVersion2;
    }

    void join() {
        for (Pass& pass : passes_)
            takeFrom(pass.shader);
        if (!image_.isValid())
            return;
        forEachPass([&](Shader& pass, std::size_t index) {
            for (Feed& feed : pass.feeds)
                if (feed.source == Feed::Source::Buffer)
                    connect(feed, index);
            for (const Token& token : passes_.empty() ? std::vector<Token>() : reachableCode(pass).tokens)
                if (const Location line{token.at.file, token.at.line};
                    pass.linesRun.empty() || pass.linesRun.back() != line)
                    pass.linesRun.push_back(line);
        });
        if (!passes_.empty())
            shareParameters();
        for (Pass& pass : passes_) {
            takeFingerprints(pass.shader);
            image_.buffers.push_back({pass.name, pass.storage, std::make_shared<const Shader>(std::move(pass.shader))});
        }
    }

    void note(const Diagnostic& diagnostic) {
        if (!std::ranges::contains(image_.diagnostics, diagnostic))
            image_.diagnostics.push_back(diagnostic);
    }
    void warn(Location at, base::Message message) { note(image_.diagnose(at, std::move(message), false)); }

    const Source& source_;
    std::vector<Section> sections_;
    Shader image_;
    std::vector<Pass> passes_;
};

} // namespace

std::shared_ptr<const Shader> analyze(const Source& source) {
    return Assembler(source).run();
}

std::size_t passOf(const Shader& sketch, const Watch& watch) {
    if (isOfMap(sketch, watch))
        return sketch.buffers.size();
    if (watch.isByName()) {
        if (const Buffer* buffer = sketch.findBuffer(watch.name))
            return buffer - sketch.buffers.data();
        std::vector<std::string> names = mapsOf(sketch);
        std::ranges::transform(sketch.buffers, std::back_inserter(names), &Buffer::name);
        base::refuse("'{}' is neither a variable, named as NAME@LINE such as sum@40, nor one of: {}", watch.name,
                     base::join(names, ", "));
    }
    const auto runsIt = [&](const Shader& pass) {
        return std::ranges::any_of(pass.linesRun, [&](Location at) {
            return at.line == watch.line &&
                   (watch.file.empty() ? at.file == 0 : watch.isIn(sketch.files[at.file].name));
        });
    };
    if (runsIt(sketch))
        return sketch.buffers.size();
    return std::ranges::find_if(sketch.buffers, [&](const Buffer& buffer) { return runsIt(*buffer.shader); }) -
           sketch.buffers.begin();
}

const Shader& shaderOfPass(const Shader& sketch, std::size_t pass) {
    return pass < sketch.buffers.size() ? *sketch.buffers[pass].shader : sketch; // NOLINT: a part of it
}

} // namespace glsl
