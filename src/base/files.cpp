#include "base/files.hpp"

#include "base/failure.hpp"

#include <array>
#include <cerrno>
#include <fstream>

namespace base {
namespace fs = std::filesystem;

std::string readFile(const Path& path, std::size_t limit) {
    std::ifstream stream(path, std::ios::binary);
    std::string bytes;
    std::array<char, 65536> block{};
    while (stream && bytes.size() <= limit)
        bytes.append(block.data(), stream.read(block.data(), block.size()).gcount());
    if (!stream && !stream.eof())
        fail("cannot read {}: {}", path.string(), reasonFor());
    bytes.resize(std::min(bytes.size(), limit + 1));
    return bytes;
}

Message reasonFor(std::error_code error) {
    for (const Message& common :
         {message("No such file or directory"), message("Permission denied"), message("Is a directory"),
          message("Not a directory"), message("No space left on device"), message("Read-only file system")})
        if (common.text == error.message())
            return common;
    return Message::verbatim(error.message());
}

std::string extensionOf(const Path& path) {
    return lowercase(path.extension().string());
}

bool fileExists(const Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

void createFolder(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        fail("cannot create the folder {}: {}", folder.string(), reasonFor(error));
}

} // namespace base
