#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace base {

using Path = std::filesystem::path;

// The whole file, or its first `limit + 1` bytes, so that the caller can refuse a long one by name.
std::string readFile(const Path& path, std::size_t limit);

// The extension in lower case, with its dot.
std::string extensionOf(const Path& path);
bool fileExists(const Path& path);
void createFolder(const Path& folder);

} // namespace base
