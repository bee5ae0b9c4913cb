#pragma once

#include "ui/model.hpp"

namespace ui {

// Answers command::ChooseFile.
class FileDialog {
public:
    [[nodiscard]] bool isOpen() const { return request_.has_value(); }
    void open(command::ChooseFile request);
    void close() { request_.reset(); }
    void draw(Model& model);

private:
    struct Entry {
        bool isFile;
        std::string name;
    };

    void browse(const base::Path& folder);
    void list(Model& model);
    void accept(const Model& model);

    std::optional<command::ChooseFile> request_;
    bool focusName_ = false;
    base::Path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    base::Message problem_;
    base::Path toReplace_; // an existing file that the user has been warned of
};

} // namespace ui
