#pragma once

#include "base/message.hpp"

#include <cerrno>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace base {

using Path = std::filesystem::path;

// The whole file, or its first `limit + 1` bytes, so that the caller can refuse a long one by name.
std::string readFile(const Path& path, std::size_t limit);

// The system's words for an error, which are translated for the common ones. By default, the last call's.
Message reasonFor(std::error_code error = {errno, std::generic_category()});

// The extension in lower case, with its dot.
std::string extensionOf(const Path& path);
bool fileExists(const Path& path);
void createFolder(const Path& folder);

} // namespace base
