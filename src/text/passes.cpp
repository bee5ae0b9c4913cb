#include "text/passes.hpp"

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "glsl/annotation.hpp"
#include "glsl/directives.hpp"

namespace text {
namespace {

using Kind = glsl::Section::Kind;

std::string_view markedPartOf(const TextBuffer& buffer, int line) {
    return glsl::afterMark(base::trim(buffer.line(line)));
}

// The last one counts.
std::optional<int> lineOfChannel(const TextBuffer& buffer, int channel) {
    const Selection pass = passAround(buffer.text(), buffer.selection().caret);
    for (int line = buffer.lineOf(pass.last()); line >= buffer.lineOf(pass.first()); --line)
        if (const auto found = glsl::readChannel(markedPartOf(buffer, line)); found && found->first == channel)
            return line;
    return std::nullopt;
}

std::optional<glsl::Parameter> sourceOn(const TextBuffer& buffer, int line) {
    const auto found = glsl::readChannel(markedPartOf(buffer, line));
    glsl::Parameter source{.type = {glsl::Scalar::Sampler}};
    try {
        if (found)
            readAnnotation(found->second, source, false);
    } catch (const base::Failure&) {
        return std::nullopt;
    }
    return found ? source : std::optional<glsl::Parameter>();
}

std::string withoutLine(const TextBuffer& buffer, int line) {
    const std::size_t end = line + 1 < buffer.lineCount() ? buffer.lineStart(line + 1) : buffer.text().size();
    return std::string(buffer.text()).erase(buffer.lineStart(line), end - buffer.lineStart(line));
}

std::string inLineEndsOf(const TextBuffer& buffer, std::string_view text) {
    return base::replaceAll(text, "\n", buffer.lineBreak());
}

std::size_t offsetOf(const TextBuffer& buffer, const glsl::Section& section) {
    return section.text.data() - buffer.text().data();
}

bool readsChannel(const TextBuffer& buffer, int channel) {
    const Selection pass = passAround(buffer.text(), buffer.selection().caret);
    return buffer.slice(pass.first(), pass.last()).contains(base::format("iChannel{}", channel));
}

// In passes, a channel that is not named reads black, and no longer noise.
void putInPasses(TextBuffer& draft) {
    if (!glsl::sectionsOf(draft.text()).empty())
        return;
    draft.replace(0, 0, inLineEndsOf(draft, "//! pass \"Image\"\n"));
    for (int channel = 0; channel < 4; ++channel)
        if (readsChannel(draft, channel) && !lineOfChannel(draft, channel))
            setChannel(draft, channel, glsl::Parameter{.widget = glsl::Widget::Texture});
}

void adopt(TextBuffer& buffer, const TextBuffer& draft, std::size_t caret) {
    buffer.assign(draft.text());
    buffer.select({caret, caret});
}

} // namespace

Selection passAround(std::string_view text, std::size_t offset) {
    const std::vector<glsl::Section> sections = glsl::sectionsOf(text);
    if (sections.empty())
        return {0, text.size()};
    const std::size_t index = sectionAt(sections, text, offset);
    std::string_view own = sections[index].text;
    if (index + 1 < sections.size())
        own.remove_suffix(own.ends_with("\r\n") ? 2 : 1);
    const std::size_t first = own.data() - text.data();
    return {first, first + own.size()};
}

std::size_t codeStartOf(const TextBuffer& buffer, Selection pass) {
    int line = buffer.lineOf(pass.first());
    if (!glsl::readHeading(markedPartOf(buffer, line)))
        return pass.first();
    while (++line <= buffer.lineOf(pass.last()))
        if (!glsl::readChannel(markedPartOf(buffer, line)))
            return buffer.lineStart(line);
    return pass.last();
}

std::optional<glsl::Parameter> channelOf(const TextBuffer& buffer, int channel) {
    const auto line = lineOfChannel(buffer, channel);
    return line ? sourceOn(buffer, *line) : std::nullopt;
}

void setChannel(TextBuffer& buffer, int channel, const std::optional<glsl::Parameter>& source) {
    const auto line = lineOfChannel(buffer, channel);
    if (!source) {
        if (line)
            buffer.assign(withoutLine(buffer, *line));
        return;
    }
    const std::string written = std::string(
        base::trim(base::format("//! iChannel{} {} {}", channel, glsl::samplerAnnotation(*source), source->label)));
    std::string text = buffer.text();
    const Selection pass = passAround(text, buffer.selection().caret);
    int before = buffer.lineOf(pass.first());
    if (line) {
        text.replace(buffer.lineStart(*line), buffer.line(*line).size(), written);
    } else if (glsl::readHeading(markedPartOf(buffer, before)) ||
               base::trim(buffer.line(before)).starts_with("#version")) {
        while (before < buffer.lineOf(pass.last()) &&
               glsl::readChannel(markedPartOf(buffer, before + 1)).value_or(std::pair(channel, "")).first < channel)
            ++before;
        text.insert(buffer.lineEnd(before), std::string(buffer.lineBreak()) + written);
    } else {
        text.insert(pass.first(), written + std::string(buffer.lineBreak()));
    }
    buffer.assign(text);
    if (const Selection now = passAround(buffer.text(), pass.first());
        buffer.selection().caret < now.first() || buffer.selection().caret > now.last())
        buffer.select({now.first(), now.first()});
}

void addPass(TextBuffer& buffer, Kind kind, std::string_view code) {
    TextBuffer draft(buffer.text());
    putInPasses(draft);
    std::vector<glsl::Section> sections = glsl::sectionsOf(draft.text());
    std::string name;
    for (char letter = 'A';
         name.empty() ||
         std::ranges::any_of(sections, [&](const auto& section) { return glsl::isSamePass(section.name, name); });
         ++letter) {
        name = base::format("{} {}", kind == Kind::Cube ? "Cube" : "Buffer", letter);
        if (glsl::kindOfPass(name) != kind || letter - 'A' == base::limits::buffers)
            base::fail("a sketch may have at most {} buffers", letter - 'A');
    }
    const auto image = std::ranges::find(sections, Kind::Image, &glsl::Section::kind);
    const std::size_t place = offsetOf(draft, image != sections.end() ? *image : sections.back());
    draft.select({place, place});
    int channel = 0;
    while (channel < 4 && readsChannel(draft, channel))
        ++channel;
    if (channel < 4)
        setChannel(draft, channel,
                   glsl::Parameter{.widget = glsl::Widget::Buffer,
                                   .initial = {{}, name},
                                   .sampler = glsl::usualSampler(glsl::Widget::Buffer)});
    draft.replace(
        place, place,
        inLineEndsOf(draft, base::format("//! pass \"{}\"\n{}\n", name, base::replaceAll(code, "NAME", name))));
    adopt(buffer, draft, codeStartOf(draft, passAround(draft.text(), place)));
}

void addCommon(TextBuffer& buffer, std::string_view code) {
    TextBuffer draft(buffer.text());
    putInPasses(draft);
    draft.replace(0, 0, inLineEndsOf(draft, std::string(code) + "\n"));
    adopt(buffer, draft, passAround(draft.text(), 0).last());
}

void removePass(TextBuffer& buffer) {
    const std::vector<glsl::Section> sections = glsl::sectionsOf(buffer.text());
    const glsl::Section& removed = sections.at(sectionAt(sections, buffer.text(), buffer.selection().caret));
    TextBuffer draft(std::string(buffer.text()).erase(offsetOf(buffer, removed), removed.text.size()));
    draft.select({offsetOf(buffer, removed), offsetOf(buffer, removed)});
    for (int line = draft.lineCount() - 1; line >= 0; --line)
        if (const auto source = sourceOn(draft, line);
            source && source->widget == glsl::Widget::Buffer && glsl::isSamePass(source->initial.file, removed.name))
            draft.assign(withoutLine(draft, line));
    adopt(buffer, draft, draft.selection().caret);
}

} // namespace text
