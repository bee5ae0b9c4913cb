#pragma once

#include "sketch/document.hpp"

namespace sketch {

// The open documents. Each keeps its edits while another is shown.
class Workspace {
public:
    using Documents = std::vector<std::shared_ptr<Document>>;

    [[nodiscard]] const Documents& documents() const { return documents_; }
    // One of the show functions must have been called.
    [[nodiscard]] Document& current() const { return *current_; }
    [[nodiscard]] const std::shared_ptr<Document>& currentHandle() const { return current_; }
    [[nodiscard]] Document* find(std::string_view key) const;
    [[nodiscard]] Documents edited() const;

    // The document with that key if it is open, and otherwise a new one.
    Document& show(const Origin& origin, std::string_view bytes);
    Document& showScene(const Scene& scene);
    // The reader's work on it, in a file or not; or else the starter. `step` is LESSON/STEP.
    Document& showExercise(const std::string& step, const std::string& title, std::string_view starter);
    [[nodiscard]] Document* findExercise(std::string_view step) const;
    // A sketch with no file, and so with all its text unsaved. It is not shown.
    Document& addUntitled(const std::string& name, std::string_view text, const base::Path& folder = {});
    // Likewise, with the values, view and folders of another.
    Document& addCopy(const Document& original, const std::string& name, std::string_view text);
    // Takes in a stored document and shows it. If one with its key is open, no edit of either is lost.
    void restore(Document document);
    void close(const Document& document);
    // If another document has that file open, it lets go of it and keeps its edits.
    std::vector<base::Message> saveAs(Document& document, const base::Path& path);

    // How scenes are worded from now on. Those that are open follow, unless they have been edited.
    using Wording = std::function<std::string(std::string_view)>;
    void setWording(Wording wording);

    std::vector<base::Path> includeFolders; // for every document opened from now on
    int loopLimit = base::limits::loopTurns;

private:
    Document& add(Document document);

    Wording wording_ = [](std::string_view code) { return std::string(code); };
    Documents documents_;
    std::shared_ptr<Document> current_;
};

} // namespace sketch
