#include "exports/video.hpp"

#include "base/failure.hpp"
#include "platform/process.hpp"

namespace exports {
namespace {

// One palette for a whole GIF looks steadier, but ffmpeg must then hold every frame in memory.
std::string gifOptions(const base::View& view, int frames) {
    constexpr double mostPixelsHeld = 1 << 27;
    const bool held = static_cast<double>(view.framing.size.x) * view.framing.size.y * frames <= mostPixelsHeld;
    return base::format("-vf split[a][b];[a]palettegen=stats_mode={}[p];[b][p]paletteuse=new={:d} -f gif",
                        held ? "full" : "single", !held);
}

// H.264 needs even sides, and players guess the colour matrix unless it is named.
std::string encoderOptions(FileFormat format, const base::View& view, int frames) {
    if (format == FileFormat::Gif)
        return gifOptions(view, frames);
    if (format == FileFormat::Webm)
        return base::format("-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt {} -crf 24 -b:v 0 -f webm",
                            view.keepAlpha ? "yuva420p" : "yuv420p");
    // libx264 goes by -crf. The encoders that stand in for it go by -q or -b, and default to far too little.
    const double bitsPerSecond =
        std::clamp(0.3 * view.framing.size.x * view.framing.size.y * view.moment.fps, 1e6, 5e8);
    return base::format(
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p -crf 18 "
        "-q:v 2 -b:v {:.0f} -movflags +faststart -f mp4",
        bitsPerSecond);
}

class Video final : public image::RowWriter<image::Rgba> {
public:
    Video(const std::vector<std::string>& command, const platform::AtomicFile& file, const render::TileBudget& budget)
        : file_(file), budget_(budget), ffmpeg_(command, [&budget] { budget.check(); }) {}

    void write(std::span<const image::Rgba> row) override {
        if (ffmpeg_.write({reinterpret_cast<const char*>(row.data()), row.size_bytes()}))
            return;
        finish();
        base::fail("ffmpeg failed: {}", base::message("it stopped reading frames"));
    }

    void finish() override {
        const int status = ffmpeg_.wait();
        budget_.check(); // Ctrl+C reaches ffmpeg too, and is not its failure
        const std::string said = complaint();
        if (status != 0)
            base::fail("ffmpeg failed: {}",
                       said.empty() ? base::message("exit status {}", status) : base::Message::verbatim(said));
        if (base::readFile(file_.temporaryPath(), 0).empty())
            base::fail("ffmpeg failed: {}", base::message("it wrote nothing"));
    }

private:
    // On one line, and about the user's file rather than the temporary one.
    [[nodiscard]] std::string complaint() const {
        const std::string output = ffmpeg_.output().substr(0, 1000);
        return base::replaceAll(base::replaceAll(base::trim(output), "\n", "; "),
                                "file:" + file_.temporaryPath().string(), file_.name().string());
    }

    const platform::AtomicFile& file_;
    const render::TileBudget& budget_;
    platform::ChildProcess ffmpeg_;
};

} // namespace

std::unique_ptr<image::RowWriter<image::Rgba>> videoWriter(platform::AtomicFile& file, FileFormat format,
                                                           const base::View& view, const ExportSettings& settings,
                                                           const render::TileBudget& budget) {
    const std::string options = base::format(
        "ffmpeg -v error -xerror -y -f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i pipe:0 {}", view.framing.size.x,
        view.framing.size.y, view.moment.fps, encoderOptions(format, view, settings.frames));
    const auto words = base::split(options, ' ');
    std::vector<std::string> command(words.begin(), words.end());
    // The prefix keeps a name from being read as an option or a protocol.
    command.push_back("file:" + file.temporaryPath().string());
    try {
        return std::make_unique<Video>(command, file, budget);
    } catch (const std::system_error& error) {
        base::fail("cannot start ffmpeg: {}; install it, or export numbered PNGs such as f%04d.png",
                   base::reasonFor(error.code()));
    }
}

bool isMpeg4Part2(const platform::AtomicFile& finished) {
    // The codec's tag follows this box's version, its count of entries, and the first entry's size.
    const std::string start = base::readFile(finished.temporaryPath(), 4096);
    const std::size_t descriptions = start.find("stsd");
    return descriptions != std::string::npos && start.find("mp4v", descriptions) == descriptions + 16;
}

} // namespace exports
