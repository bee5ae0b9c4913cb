#pragma once

#include "base/message.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace glsl {

struct Diagnostic {
    std::string file; // empty for what is about no line of the code, such as an option
    int line = 1;
    int column = 0; // 0 where unknown
    bool isError = true;
    base::Message message;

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
