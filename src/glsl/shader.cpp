#include "glsl/shader.hpp"

#include "base/text.hpp"
#include "glsl/sections.hpp"

#include <ranges>

namespace glsl {
namespace {

bool anyPass(const Shader& shader, const auto& test) {
    return test(shader) ||
           std::ranges::any_of(shader.buffers, [&](const Buffer& buffer) { return test(*buffer.shader); });
}

// `open` are the files being inlined, the innermost last. Two passes can each enter a cycle at another file.
void appendInlined(const Shader& shader, std::vector<int>& open, std::string& result) {
    const int file = open.back();
    std::string_view rest = base::withoutByteOrderMark(shader.files[file].text);
    for (const Inclusion& inclusion : shader.inclusions) {
        if (inclusion.from != file || shader.files[inclusion.file].isLibrary)
            continue;
        result.append(rest.begin(), inclusion.directive.begin());
        rest = {inclusion.directive.end(), rest.end()};
        result.append("// ").append(inclusion.directive).append("\n");
        if (inclusion.isFirst && !std::ranges::contains(open, inclusion.file)) {
            open.push_back(inclusion.file);
            appendInlined(shader, open, result);
            open.pop_back();
            result.append("\n");
        }
    }
    result.append(rest);
}

} // namespace

bool Shader::reads(Quantity quantity) const {
    return anyPass(*this,
                   [&](const Shader& pass) { return std::ranges::contains(pass.inputs, quantity, &Input::quantity); });
}

bool Shader::readsKeyboard() const {
    return anyPass(*this, [](const Shader& pass) {
        return std::ranges::contains(pass.feeds, Feed::Source::Keyboard, &Feed::source);
    });
}

bool Shader::remembers() const {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, buffers.size()),
                               [this](std::size_t buffer) { return remembers(buffer); });
}

bool Shader::remembers(std::size_t buffer) const {
    const auto readsItsPast = [&](const Feed& feed) { return feed.readsLastFrame && feed.buffer == buffer; };
    return buffers[buffer].shader->discards ||
           anyPass(*this, [&](const Shader& pass) { return std::ranges::any_of(pass.feeds, readsItsPast); });
}

const Buffer* Shader::findBuffer(std::string_view name) const {
    const auto found =
        std::ranges::find_if(buffers, [&](const Buffer& buffer) { return isSamePass(buffer.name, name); });
    return found == buffers.end() ? nullptr : &*found;
}

bool Shader::isAnimated() const {
    return reads(Quantity::Time) || reads(Quantity::Frame) || reads(Quantity::Date) || reads(Quantity::ChannelTime) ||
           remembers();
}

bool Shader::readsMouse() const {
    return reads(Quantity::MousePixels) || reads(Quantity::MouseFraction) || reads(Quantity::MouseShadertoy);
}

Diagnostic Shader::diagnose(Location at, base::Message message, bool isError) const {
    return {files[at.file].name, at.line, at.column, isError, std::move(message)};
}

Fix Shader::fix(base::Message label, std::string_view part, std::string text) const {
    const std::string_view sketch = files[0].text;
    return {std::move(label), static_cast<std::size_t>(part.data() - sketch.data()), part.size(), std::move(text),
            std::hash<std::string_view>()(sketch)};
}

std::string inlineLocalIncludes(const Shader& shader) {
    std::string result;
    std::vector<int> open{0};
    appendInlined(shader, open, result);
    return result;
}

} // namespace glsl
