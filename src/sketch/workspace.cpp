#include "sketch/workspace.hpp"

#include "base/text.hpp"

namespace sketch {

Document* Workspace::find(std::string_view key) const {
    const auto found = std::ranges::find_if(documents_, [&](const auto& open) { return open->origin().key == key; });
    return found == documents_.end() ? nullptr : found->get();
}

Workspace::Documents Workspace::edited() const {
    Documents found;
    std::ranges::copy_if(documents_, std::back_inserter(found), &Document::hasUnsavedWork);
    return found;
}

Document& Workspace::add(Document document) {
    for (const base::Path& folder : includeFolders)
        if (!std::ranges::contains(document.includeFolders, folder))
            document.includeFolders.push_back(folder);
    if (document.loopLimit == base::limits::loopTurns)
        document.loopLimit = loopLimit;
    return *documents_.emplace_back(std::make_shared<Document>(std::move(document)));
}

Document& Workspace::show(const Origin& origin, std::string_view bytes) {
    const Document* document = find(origin.key);
    if (document == nullptr)
        document = &add(Document(origin, bytes));
    current_ = *std::ranges::find(documents_, document, &std::shared_ptr<Document>::get);
    return *current_;
}

Document& Workspace::showScene(const Scene& scene) {
    return show({scene.name, scene.name}, wording_(scene.source));
}

void Workspace::setWording(Wording wording) {
    wording_ = std::move(wording);
    for (const auto& document : documents_)
        if (document->scene() != nullptr)
            document->followOriginal(wording_(document->scene()->source));
}

Document* Workspace::findExercise(std::string_view step) const {
    const auto found = std::ranges::find(documents_, step, &Document::exercise);
    return found == documents_.end() ? nullptr : found->get();
}

Document& Workspace::showExercise(const std::string& step, const std::string& title, std::string_view starter) {
    const Document* known = findExercise(step);
    Origin fresh{"exercise:" + step, title};
    while (find(fresh.key) != nullptr) // work that has moved to another step keeps its key
        fresh.key += '+';
    Document& document = show(known != nullptr ? known->origin() : fresh, starter);
    document.exercise = step;
    if (document.origin().path.empty())
        document.followOriginal(starter);
    return document;
}

Document& Workspace::addUntitled(const std::string& name, std::string_view text, const base::Path& folder) {
    int number = 1;
    while (find(base::format("untitled:{}", number)) != nullptr)
        ++number;
    std::string unique = name;
    for (int copy = 2; std::ranges::any_of(documents_, [&](const auto& open) { return open->origin().name == unique; });
         ++copy)
        unique = base::format("{} {}", name, copy);
    Document document({base::format("untitled:{}", number), unique, {}, folder}, "");
    document.buffer = Document({}, text).buffer;
    return add(std::move(document));
}

Document& Workspace::addCopy(const Document& original, const std::string& name, std::string_view text) {
    Document& copy = addUntitled(name, text, original.origin().folder);
    copy.setup() = original.setup();
    copy.exportSettings = original.exportSettings;
    copy.includeFolders = original.includeFolders;
    return copy;
}

void Workspace::restore(Document document) {
    if (document.scene() != nullptr)
        document.followOriginal(wording_(document.scene()->source));
    const Document* twin = find(document.origin().key);
    if (twin != nullptr && twin->hasUnsavedWork() && twin->buffer.text() != document.buffer.text()) {
        if (!document.hasUnsavedWork()) {
            show(twin->origin(), {});
            return;
        }
        Document& copy = addCopy(document, document.origin().name, document.buffer.text());
        copy.held = document.held;
        show(copy.origin(), {});
        return;
    }
    std::erase_if(documents_, [&](const auto& open) { return open.get() == twin; });
    show(add(std::move(document)).origin(), {});
}

void Workspace::close(const Document& document) {
    const bool wasCurrent = current_.get() == &document;
    std::erase_if(documents_, [&](const auto& open) { return open.get() == &document; });
    if (wasCurrent && documents_.empty())
        showScene(*findScene("fbm"));
    else if (wasCurrent)
        current_ = documents_.back();
}

std::vector<base::Message> Workspace::saveAs(Document& document, const base::Path& path) {
    std::vector<base::Message> warnings = document.saveAs(path);
    const auto twin = std::ranges::find_if(documents_, [&](const auto& open) {
        return open.get() != &document && open->origin().key == document.origin().key;
    });
    if (twin == documents_.end())
        return warnings;
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the list changes below
    const std::shared_ptr<Document> replaced = *twin;
    if (replaced->hasUnsavedWork())
        addCopy(*replaced, replaced->origin().name, replaced->buffer.text());
    close(*replaced);
    return warnings;
}

} // namespace sketch
