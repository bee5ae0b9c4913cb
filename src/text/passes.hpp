#pragma once

#include "glsl/parameter.hpp"
#include "glsl/sections.hpp"
#include "text/text_buffer.hpp"

// Edits to a sketch's passes and their inputs. Each is one step of the history.
namespace text {

// The pass that holds that offset, without its last line break; the whole of a text that has no passes.
Selection passAround(std::string_view text, std::size_t offset);
// Where the code begins, after the `//!` lines that open that pass.
std::size_t codeStartOf(const TextBuffer& buffer, Selection pass);

// What the pass with the caret gives that channel, if anything.
std::optional<glsl::Parameter> channelOf(const TextBuffer& buffer, int channel);
void setChannel(TextBuffer& buffer, int channel, const std::optional<glsl::Parameter>& source);

// Puts a buffer or a cube pass before the image, and the caret in it. The image gets it on a free channel.
// In the code, NAME stands for the new pass's name. Fails if there is no room for another.
void addPass(TextBuffer& buffer, glsl::Section::Kind kind, std::string_view code);
void addCommon(TextBuffer& buffer, std::string_view code);
// The one with the caret, and the lines that read it.
void removePass(TextBuffer& buffer);

} // namespace text
