#pragma once

#include "ui/model.hpp"

namespace ui {

// Asks whichever question is waiting: a conflict with the disk, unsaved text, or else shows About or the keys.
class Prompts {
public:
    void draw(Model& model);
    [[nodiscard]] bool isQuitting() const { return quitting_; }

private:
    void takeCommands(Commands& commands);
    // True once the document may go.
    bool confirmClose(Model& model, const std::shared_ptr<sketch::Document>& document);
    void confirmQuit(Model& model);
    void saveAll(Model& model, const sketch::Workspace::Documents& documents);
    void about(Model& model);
    void keysHelp(Model& model);

    std::shared_ptr<sketch::Document> closing_;
    bool quitting_ = false;
    bool showsAbout_ = false;
    bool showsKeys_ = false;
};

} // namespace ui
