#pragma once

#include "base/files.hpp"

#include <map>
#include <optional>
#include <vector>

namespace cli {

// The command line, sorted but not yet interpreted.
struct Arguments {
    std::string command; // empty for the window
    std::vector<std::string> sketches;
    std::map<std::string, std::vector<std::string>, std::less<>> options; // by long name; a flag has no values

    [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
    // A flag that also has a --no- form.
    [[nodiscard]] bool isOn(std::string_view flag, bool otherwise) const;
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> last(std::string_view name) const;
};

// Nothing if --help or --version has been answered. Throws base::UsageError.
std::optional<Arguments> parseArguments(int count, const char* const* words);

std::string_view version();

} // namespace cli
