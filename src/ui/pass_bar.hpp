#pragma once

#include "glsl/sections.hpp"
#include "ui/editor.hpp"

namespace ui {

// Above the editor: a tab for each pass, and what the one that is shown reads. Nothing for a sketch with neither.
class PassBar {
public:
    void draw(Model& model, Editor& editor);

private:
    void tabs(Model& model, Editor& editor, const std::vector<glsl::Section>& sections);
    void show(Model& model, Editor& editor, const glsl::Section& section);

    std::weak_ptr<sketch::Document> document_;
    std::map<std::string, std::size_t> carets_; // by pass, from its start
};

} // namespace ui
