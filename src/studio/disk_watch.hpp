#pragma once

#include "jobs/mailbox.hpp"
#include "platform/file_watcher.hpp"
#include "ui/model.hpp"

namespace studio {

// Follows what other programs do to the open files, their includes and their images.
class DiskWatch {
public:
    DiskWatch(jobs::Mailbox& mailbox, ui::Model& model);

    // Call when a document may have been opened, saved or compiled.
    void update();
    // Reads the files again now.
    void check();

private:
    // What a file holds, as far as can be told without reading it.
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    void reload(sketch::Document& document);

    ui::Model& model_;
    std::map<base::Path, Stamp> stamps_;
    platform::FileWatcher watcher_;
};

} // namespace studio
