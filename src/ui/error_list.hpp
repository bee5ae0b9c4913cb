#pragma once

#include "ui/model.hpp"

namespace ui {

// The errors and warnings under the code, each with its fix and the driver's words.
class ErrorList {
public:
    // 0 while there are none.
    [[nodiscard]] float height(const Model& model) const;
    // Returns the one whose place was asked for.
    std::optional<glsl::Diagnostic> draw(Model& model);

private:
    bool entry(Model& model, const glsl::Diagnostic& diagnostic, const std::string& id);
    void buttons(Model& model, const glsl::Diagnostic& diagnostic, const std::string& id);

    float contentHeight_ = 0;
    bool showsDriver_ = false;
};

// With the parts between backticks set as code. A driver's words are left as they are.
void explanation(const Model& model, const base::Message& message, ImU32 color);

} // namespace ui
