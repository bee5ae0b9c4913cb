#pragma once

#include "base/message.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace glsl {

// A change to the sketch's own text that is certain to be what was meant.
struct Fix {
    base::Message label;
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string text;
    std::size_t sketchHash = 0;

    [[nodiscard]] bool fits(std::string_view sketch) const {
        return std::hash<std::string_view>()(sketch) == sketchHash;
    }
    [[nodiscard]] std::string appliedTo(std::string sketch) const { return sketch.replace(offset, length, text); }
    bool operator==(const Fix&) const = default;
};

struct Diagnostic {
    std::string file; // empty for what is about no line of the code, such as an option
    int line = 1;
    int column = 0; // 0 where unknown
    bool isError = true;
    base::Message message;
    std::optional<Fix> fix;
    std::string driverWords; // where the message takes their place

    // FILE:LINE:COLUMN: error: MESSAGE
    [[nodiscard]] base::Message withPlace() const {
        const std::string place =
            file.empty() ? "fbmlab"
                         : file + ":" + std::to_string(line) + (column > 0 ? ":" + std::to_string(column) : "");
        return isError ? base::located(place, message) : base::message("{}: warning: {}", place, message);
    }
    [[nodiscard]] std::string text() const { return withPlace().english(); }
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

inline bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, &Diagnostic::isError);
}

} // namespace glsl
