#pragma once

#include "ui/model.hpp"

namespace ui {

// It floats beside the picture, which takes the export's shape and stays live.
class ExportDialog {
public:
    void draw(Model& model);

private:
    void whatToWrite(Model& model);
    bool mapRows(Model& model);
    void sizeRows(Model& model);
    void optionRows(Model& model) const;
    void fileRow(Model& model);
    void footer(Model& model);
    void applyEngine(Model& model);
    void setExtension(exports::ExportSettings& settings, const std::string& extension);
    void followName(exports::ExportSettings& settings, const std::string& extension);
    void resize(sketch::Document& document, glm::ivec2 size, bool sharedEdge);
    void suggestName(const Model& model);
    [[nodiscard]] base::Path file(const Model& model) const;

    std::weak_ptr<sketch::Document> document_;
    int engine_ = 0; // 0 for none
    std::optional<std::pair<base::Framing, base::Message>> refused_;
    bool showsSet_ = false;
    float footerHeight_ = 0;
    std::string extension_ = ".png";
    ImVec2 room_; // the window, in pixels of the design
    std::string name_;
    std::string suggested_; // once the name differs from this, it is the user's own
};

} // namespace ui
