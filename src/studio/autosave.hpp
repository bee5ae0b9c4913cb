#pragma once

#include "platform/file_lock.hpp"
#include "sketch/recovery.hpp"
#include "ui/model.hpp"

namespace studio {

// Keeps what is open, and the settings, on disk.
//
// Each window writes to a file of its own and holds a lock beside it. A launch takes over the files whose locks are
// free, however their windows ended.
class Autosave {
public:
    // Loads the settings.
    explicit Autosave(ui::Model& model);

    // Opens what earlier windows had open.
    void restore();
    // Writes what changed, at most twice a second.
    void update();
    // False if what is open could not be written. That is tried again.
    bool writeWork(bool ended = false);
    void finish();

private:
    struct Inherited {
        base::Path file;
        std::unique_ptr<platform::FileLock> lock;
    };
    // Changes whenever what is stored of a document would, but for its caret and a running clock.
    using Fingerprint =
        std::tuple<std::string, std::uint64_t, bool, bool, bool, glsl::Values, base::View, exports::ExportSettings>;
    using Fingerprints = std::tuple<std::vector<Fingerprint>, std::string, sketch::WindowState>;

    void takeIn(sketch::Recovery recovery);
    [[nodiscard]] sketch::WindowState windowState() const;
    [[nodiscard]] Fingerprints fingerprints() const;
    void writeSettings();

    ui::Model& model_;
    base::Path folder_;
    base::Path file_;
    std::unique_ptr<platform::FileLock> lock_;
    std::vector<Inherited> inherited_;
    Fingerprints written_;
    ui::Settings savedSettings_;
    double nextWrite_ = 0;
    bool workIsSafe_ = true;
    bool settingsAreSafe_ = true;
};

} // namespace studio
