#pragma once

#include "base/files.hpp"

#include <optional>

namespace image {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t largestPngNote = std::size_t{32} << 20;

std::string bigEndian(std::uint32_t number);
// Length, type, data and checksum.
std::string pngChunk(std::string_view type, std::string_view data);
// An iTXt chunk with the keyword "fbmlab"; nothing for an empty note.
std::string pngNoteChunk(std::string_view note);

// The text of that chunk, or nothing if the file has none. Fails on a damaged file or an oversized note.
std::optional<std::string> readPngNote(const base::Path& path);

// Bytes that go with the note, compressed, in a private chunk. None for no bytes.
std::string pngAttachmentChunk(std::string_view bytes);
// Fails unless it is there, and of that size.
std::string readPngAttachment(const base::Path& path, std::size_t size);

} // namespace image
