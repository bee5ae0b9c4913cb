#pragma once

#include "sketch/loading.hpp"
#include "studio/autosave.hpp"
#include "studio/disk_watch.hpp"
#include "studio/exports.hpp"
#include "studio/grader.hpp"
#include "studio/gui.hpp"
#include "studio/inspector.hpp"
#include "studio/measurements.hpp"
#include "studio/playback.hpp"
#include "studio/reporter.hpp"
#include "studio/thumbnails.hpp"
#include "studio/variation_grid.hpp"
#include "ui/layout.hpp"

#include <future>

namespace studio {

// The window's frame loop. It joins the panels to the jobs and the disk.
class Studio final : public ui::Host {
public:
    Studio(platform::Window& window, jobs::Pool& pool);
    ~Studio() override;

    ui::Model& model() { return model_; }
    // Takes the pending command::SetLanguage, if there is one.
    void applyLanguage();
    // Opens what the last launch left open.
    void restore();
    void reportTo(const base::Path& file) { reporter_.emplace(file); }
    // Until the user quits.
    void run();

    void open(const std::string& sketch) override;
    void screenshot() override;
    void startExport(const base::Path& file, const exports::Engine* engine) override;
    void share(const base::Path& file) override;
    void cancelExport() override { exports_.cancel(); }
    void cancelScreenshots() override { exports_.cancelScreenshots(); }
    void stopCompiling() override;
    void grade(const course::Exercise& exercise) override;
    bool keepWork() override { return autosave_.writeWork(); }
    std::vector<std::pair<std::string, std::string>> facts() override;
    void quit() override { finished_ = true; }
    ImTextureID textureOf(const ui::SharedPicture& picture) override { return gui_.textureOf(picture); }

private:
    // False if there was none.
    bool readMail();
    void frame();
    void waitForWork();
    void compileIfDue();
    void analyse();
    void updatePicture();
    void describeDevice();
    void showPicture();
    void showStatus();
    void report(const Preview::Frame& shown, bool isSettled, double preparedAt);
    // As the picture pane shows it. With no shader, the request is for nothing.
    [[nodiscard]] render::Request requestFor(const std::shared_ptr<const glsl::Shader>& shader) const;
    [[nodiscard]] bool isAnimating() const;

    platform::Window& window_;
    jobs::Pool& pool_;
    ui::Results results_;
    ui::Model model_{*this, results_};
    Gui gui_{window_, model_};

    Autosave autosave_{model_};
    DiskWatch diskWatch_{pool_.mailbox, model_};
    Preview preview_;
    Playback playback_{pool_, model_, preview_, results_};
    Measurements measurements_{pool_, model_, results_.lab};
    Inspector inspector_{pool_, model_, results_.inside};
    VariationGrid variations_{pool_, model_, results_};
    Thumbnails thumbnails_{pool_, model_, results_};
    Exports exports_{pool_, model_, results_};
    Grader grader_{pool_, model_, results_};
    ui::Layout layout_;
    std::future<void> analysis_; // of a long text
    std::optional<Reporter> reporter_;
    std::optional<jobs::Ticket> describing_;
    std::string device_; // the one that draws the pictures, which need not be the window's
    std::weak_ptr<sketch::Document> document_;
    double switchedAt_ = 0;
    bool showsOwnPicture_ = false; // the preview has drawn that document since it was shown
    bool hasPresented_ = false;    // a picture
    bool hadFocus_ = true;
    bool hasWarnedOfFont_ = false;
    bool finished_ = false;
};

} // namespace studio
