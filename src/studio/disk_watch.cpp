#include "studio/disk_watch.hpp"

#include <iterator>
#include <utility>

namespace studio {
namespace {

std::pair<std::filesystem::file_time_type, std::uintmax_t> stampOf(const base::Path& file) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

// Includes that are missing count too, so that creating one mends the sketch.
std::vector<base::Path> dependenciesOf(const sketch::Document& document) {
    std::vector<base::Path> files;
    if (!document.latest())
        return files;
    files = document.latest()->pathsTried;
    for (const glsl::Parameter& parameter : document.latest()->parameters)
        if (const glsl::Value& image = parameter.valueIn(document.values); image.namesFile())
            files.push_back(document.origin().folder / image.file);
    return files;
}

} // namespace

DiskWatch::DiskWatch(jobs::Mailbox& mailbox, ui::Model& model)
    : model_(model), watcher_([this, &mailbox] { mailbox.post([this] { check(); }); }) {}

void DiskWatch::update() {
    std::set<base::Path> files;
    for (const auto& document : model_.workspace.documents()) {
        std::ranges::move(dependenciesOf(*document), std::inserter(files, files.end()));
        if (!document->origin().path.empty())
            files.insert(document->origin().path);
    }
    if (std::ranges::equal(files, stamps_, {}, {}, &std::pair<const base::Path, Stamp>::first))
        return;
    watcher_.watch(files);
    std::erase_if(stamps_, [&](const auto& entry) { return !files.contains(entry.first); });
    for (const base::Path& file : files)
        stamps_.try_emplace(file, stampOf(file));
}

void DiskWatch::check() {
    // Folders may have come or gone, and links may lead elsewhere.
    std::set<base::Path> files;
    std::set<base::Path> changed;
    for (const auto& [file, stamp] : stamps_)
        files.insert(file);
    watcher_.watch(files);
    for (auto& [file, stamp] : stamps_)
        if (const Stamp now = stampOf(file); std::exchange(stamp, now) != now)
            changed.insert(file);

    for (const auto& document : model_.workspace.documents()) {
        if (std::ranges::any_of(dependenciesOf(*document),
                                [&](const base::Path& file) { return changed.contains(file); }))
            document->compileSoon();
        reload(*document);
    }
}

void DiskWatch::reload(sketch::Document& document) {
    // An editor that saves by renaming takes the file away for a moment. The text here stays whatever happens.
    const base::Path& path = document.origin().path;
    document.fileIsGone = !path.empty() && !base::fileExists(path);
    if (path.empty() || document.fileIsGone)
        return;
    model_.attempt([&] { document.noticeFile(sketch::readSketchFile(path)); });
}

} // namespace studio
