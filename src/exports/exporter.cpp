#include "exports/exporter.hpp"

#include "exports/page.hpp"
#include "exports/sheet.hpp"
#include "exports/sketch_chunks.hpp"
#include "exports/video.hpp"
#include "glsl/maps.hpp"
#include "image/color.hpp"
#include "render/loops.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <numbers>
#include <utility>

namespace exports {
namespace {

class Export {
public:
    Export(render::Renderer& renderer, ExportJob job, const render::TileBudget& budget,
           const std::function<void(double)>& progress)
        : renderer_(renderer), job_(std::move(job)), view_(job_.request.view), budget_(budget), progress_(progress),
          parts_(checkExport(job_)), part_(parts_.data()), startTime_(view_.moment.time) {
        for (const render::Request& request : requestsOf(job_.request, job_.settings)) {
            if (const auto warning = reachWarning(request))
                warn(*warning);
            if (derivedMapOf(request) == glsl::DerivedMap::Sediment && !erodes(request))
                warn(base::message("there is no sediment without erosion, so that map is black"));
        }
    }

    std::vector<base::Message> run() {
        if (progress_)
            progress_(0);
        if (part_->format == FileFormat::Html) {
            writePage(job_, *part_);
            return warnings_;
        }
        job_.request.baking = fullestBaking(job_.request);
        if (job_.request.shader->remembers() && view_.moment.loop > 0 && !job_.request.history.start)
            settleLoop();
        if (job_.request.shader->remembers())
            runUp();
        if (job_.request.inspects())
            settleScale();
        if (part_->format >= FileFormat::Mp4)
            writeVideo();
        else
            writeImages();
        for (const Part& part : parts_) {
            warnOfOlderFrames(part);
            if (job_.engine != nullptr)
                serveEngine(*job_.engine, part);
        }
        warnOfContents();
        return warnings_;
    }

private:
    void warn(const base::Message& warning) {
        if (!std::ranges::contains(warnings_, warning))
            warnings_.push_back(warning);
    }

    // Buffers start empty, so they repeat only once they have forgotten that. This moves on by whole loops until they
    // have.
    void settleLoop() {
        constexpr double mostSeconds = 60;
        base::Moment& moment = view_.moment;
        const int frames = framesOfLoop(moment);
        const int offset = static_cast<int>(std::lround(moment.timeInLoop() * moment.fps)) % frames;
        const int most = static_cast<int>(std::max(mostSeconds * moment.fps, 2.0 * frames)) + offset;
        render::requireFewEnoughFrames(most);
        const auto drawnAt = [&](int frame) {
            moment.goToFrame(frame);
            return renderer_.preview(job_.request, strideWithin(job_.request, 256 * 256), budget_);
        };
        image::Picture before = drawnAt(offset);
        for (int frame = offset + frames;; frame += frames) {
            const double step = render::meanChange(before, drawnAt(frame - frames + 1));
            const image::Picture earlier = std::exchange(before, drawnAt(frame));
            const double left = render::meanChange(earlier, before);
            if (left < std::max(0.02, step / 50) || frame + frames > most) {
                if (const auto warning = render::jumpWarning(left + step, step))
                    warn(*warning);
                settledFrames_ = frame;
                return;
            }
            if (progress_)
                progress_(static_cast<double>(frame) / (most + job_.settings.frames));
        }
    }

    // Through the frames before the first one, a few at a time so that it shows.
    void runUp() {
        const int last = view_.moment.nearestFrame();
        auto& start = job_.request.history.start;
        start = start && start->frame <= last ? start : nullptr;
        const int first = start ? start->frame : 0;
        framesBefore_ = last - first;
        for (int frame = std::max(first, settledFrames_); frame < last; frame += 4) {
            view_.moment.goToFrame(frame);
            renderer_.advance(job_.request, budget_);
            report(frame - last);
        }
        view_.moment.goToFrame(last);
        startTime_ = view_.moment.time;
    }

    void report(double framesDone) const {
        if (progress_)
            progress_((framesBefore_ + framesDone) / (framesBefore_ + job_.settings.frames));
    }

    // One for every band and every frame.
    void settleScale() {
        render::Inspection& inspection = job_.request.inspection;
        const render::Legend legend =
            renderer_.values(job_.request, render::strideWithin(job_.request), budget_).legend;
        inspection.scale = legend.scale;
        const int line = inspection.watches[0].line;
        if (legend.turns == 0)
            warn(base::message("line {} never runs in this picture", line));
        else if (legend.turns < inspection.turn)
            warn(base::message("there is no turn {}: line {} runs at most {} times for a pixel", inspection.turn, line,
                               legend.turns));
    }

    void writeVideo() {
        platform::AtomicFile file(part_->file);
        const auto video = videoWriter(file, part_->format, view_, job_.settings, budget_);
        forEachFrame([&] { writeColorRows(*video); });
        video->finish();
        if (part_->format == FileFormat::Mp4 && isMpeg4Part2(file))
            warn(base::message(
                "this ffmpeg has no libx264, so the video is MPEG-4 Part 2, which browsers do not play; install a full ffmpeg, or export .webm"));
        budget_.check();
        file.commit();
    }

    [[nodiscard]] base::Path nameOfFrame(const Part& part, int frame) const {
        return job_.settings.sheet ? part.file : frameFile(part.file, frame, job_.settings.frames).value_or(part.file);
    }

    void writeImages() {
        const bool isAlone = parts_.size() == 1 && (job_.settings.frames == 1 || job_.settings.sheet);
        platform::AtomicSequence sequence;
        const auto writeParts = [&] {
            for (const Part& part : parts_) {
                part_ = &part;
                if (part.file.parent_path() != job_.file.parent_path())
                    base::createFolder(part.file.parent_path());
                platform::AtomicFile file(nameOfFrame(part, frame_));
                writeImage(file);
                budget_.check();
                if (isAlone)
                    file.commit();
                else
                    sequence.add(file);
            }
        };
        if (job_.settings.sheet)
            writeParts();
        else
            forEachFrame(writeParts);
        if (!isAlone)
            sequence.commit();
    }

    void warnOfOlderFrames(const Part& part) {
        const int first = job_.settings.frames;
        int end = first;
        while (part.format < FileFormat::Mp4 && nameOfFrame(part, end) != part.file &&
               base::fileExists(nameOfFrame(part, end)))
            ++end;
        if (end > first)
            warn(base::message("{} to {} are left from an earlier, longer sequence",
                               nameOfFrame(part, first).filename().string(),
                               nameOfFrame(part, end - 1).filename().string()));
    }

    void serveEngine(const Engine& engine, const Part& part) {
        for (const base::Message& warning : engineWarnings(engine, part))
            warn(warning);
        if (!engine.wantsSizeBesideRaw || part.format != FileFormat::Raw)
            return;
        const base::Path beside = nameOfFrame(part, 0).replace_extension(".json");
        const glm::ivec2 size = part.region.size;
        const std::string text = base::format(R"({{"width": {}, "height": {}, "bbp": 16}})", size.x, size.y);
        if (base::fileExists(beside) && !base::readFile(beside, 100).contains("\"bbp\""))
            warn(base::message("{} is another file, and was left alone; {} needs it to hold {}", beside.string(),
                               engine.title, text));
        else
            platform::writeFile(beside, text + "\n");
    }

    void forEachFrame(const std::function<void()>& write) {
        for (frame_ = 0; frame_ < job_.settings.frames; ++frame_) {
            view_.moment.time = startTime_ + frame_ / view_.moment.fps;
            write();
        }
    }

    std::string chunks() {
        return sketchChunks(job_, *part_, [this](const base::Message& warning) { warn(warning); });
    }

    template <class Pixel>
    void fill(image::RowWriter<Pixel>& writer, void (Export::*writeRows)(image::RowWriter<Pixel>&)) {
        if (job_.settings.sheet) {
            SheetWriter sheet(writer, part_->region.size, job_.settings.sheet->x);
            forEachFrame([&] { (this->*writeRows)(sheet); });
            view_.moment.time = startTime_;
        } else {
            (this->*writeRows)(writer);
        }
        writer.finish();
    }

    void writeImage(platform::AtomicFile& file) {
        const glm::ivec2 size = part_->region.size * job_.settings.sheet.value_or(glm::ivec2(1));
        if (isGrey(part_->map)) {
            const auto writer = part_->format == FileFormat::Raw   ? image::heightRawWriter(file)
                                : part_->format == FileFormat::Exr ? image::heightExrWriter(file, size)
                                                                   : image::heightPngWriter(file, size, chunks());
            fill(*writer, &Export::writeGreyRows);
        } else {
            using enum image::PngContent;
            const auto content = part_->map == map::color ? (view_.keepAlpha ? ColorAndAlpha : Color)
                                 : part_->map == map::pack && job_.settings.pack.size() == 4 ? DataAndAlpha
                                                                                             : Data;
            const auto writer = image::colorPngWriter(file, size, content, chunks());
            fill(*writer, &Export::writeColorRows);
        }
    }

    // In the file's order. While a band is written, the next is drawn.
    template <class Pixel>
    void writeBands(image::RowWriter<Pixel>& writer, const auto& draw) {
        const auto [first, size] = part_->region;
        // Every band of the diorama costs the whole mesh, so those are larger.
        const int bandPixels =
            view_.in3d && !showsLandscape(job_.request) ? 1 << 23 : (1 << 20) / (view_.samples * view_.samples);
        const int height = std::max(bandPixels / size.x, 64) & ~63;
        const auto write = [&writer, flips = part_->flipY](const image::Raster<Pixel>& band) {
            for (int i = 0; i < band.height(); ++i)
                writer.write(band.row(flips ? i : band.height() - 1 - i));
        };
        std::future<void> writing;
        for (int done = 0; done < size.y; done += height) {
            const int count = std::min(height, size.y - done);
            image::Raster<Pixel> band = draw(
                render::Region{first + glm::ivec2(0, part_->flipY ? done : size.y - done - count), {size.x, count}});
            if (writing.valid())
                writing.get();
            // A video's writer asks whether the job is cancelled, which only the job's thread may do.
            if (done + count < size.y && part_->format < FileFormat::Mp4)
                writing = std::async(std::launch::async, write, std::move(band));
            else
                write(band);
            const auto part = static_cast<double>(part_ - parts_.data());
            const double share = static_cast<double>(done + count) / size.y;
            const auto parts = static_cast<double>(parts_.size());
            report(job_.settings.sheet ? (part * job_.settings.frames + frame_ + share) / parts
                                       : frame_ + (part + share) / parts);
        }
    }

    void writeColorRows(image::RowWriter<image::Rgba>& writer) {
        writeBands(writer, [&](render::Region band) {
            return part_->map == map::normal ? normals(band)
                   : part_->map == map::pack ? packed(band)
                                             : renderer_.color(job_.request, band, budget_);
        });
    }

    // The field is drawn a pixel past every edge, so border normals are as right as the rest.
    image::Picture normals(render::Region band) {
        const image::Field field =
            renderer_.field(requestForMap(job_.request, map::normal), {band.first - 1, band.size + 2}, budget_);
        const auto slopeScale = static_cast<float>(view_.relief * view_.framing.resolution().y);
        image::Picture picture(band.size);
        for (int y = 0; y < band.size.y; ++y)
            image::normalRow(field.row(y), field.row(y + 1), field.row(y + 2), 1,
                             {slopeScale / pixelWidthAt(band.first.y + y), slopeScale},
                             job_.settings.normalYDown != part_->flipY, picture.row(y));
        return picture;
    }

    // Over its height. On the map of a sphere, a pixel covers less ground the nearer it is to a pole.
    [[nodiscard]] float pixelWidthAt(int row) const {
        if (!mapsASphere(job_.request))
            return 1;
        const glm::dvec2 size = view_.framing.resolution();
        const double latitude = std::numbers::pi * (view_.framing.coordinateOf({0, row + 0.5}).y / size.y - 0.5);
        return static_cast<float>(2 * size.y / size.x * std::max(std::abs(std::cos(latitude)), 1e-6));
    }

    image::Picture packed(render::Region band) {
        constexpr std::array channels{&image::Rgba::r, &image::Rgba::g, &image::Rgba::b, &image::Rgba::a};
        image::Picture picture(band.size, {0, 0, 0, 255});
        for (std::size_t i = 0; i < job_.settings.pack.size(); ++i) {
            const std::string& name = job_.settings.pack[i];
            const auto constant = base::parseNumber(name);
            const image::Field values =
                constant ? image::Field(band.size, static_cast<float>(*constant)) : grey(name, band);
            auto pixel = picture.pixels().begin();
            for (const float value : values.pixels())
                (*pixel++).*channels.at(i) = static_cast<std::uint8_t>((image::toHeightLevel(value) + 128) / 257);
        }
        return picture;
    }

    image::Field grey(const std::string& name, render::Region band) {
        image::Field field = renderer_.field(requestForMap(job_.request, name), band, budget_);
        Counts& counts = counts_[name];
        counts.all += field.pixels().size();
        counts.notNumbers += std::ranges::count_if(field.pixels(), [](float value) { return std::isnan(value); });
        if (part_->format != FileFormat::Exr)
            counts.clipped +=
                std::ranges::count_if(field.pixels(), [](float value) { return value < -1e-6F || value > 1 + 1e-6F; });
        return field;
    }

    void writeGreyRows(image::RowWriter<float>& writer) {
        writeBands(writer, [&](render::Region band) { return grey(part_->map, band); });
    }

    void warnOfContents() {
        for (const auto& [name, counts] : counts_) {
            const std::string percent =
                base::format("{:.3g}", 100 * static_cast<double>(counts.clipped) / static_cast<double>(counts.all));
            if (counts.clipped > 0)
                warn(name == map::height
                         ? base::message("{} heights ({}%) were outside 0..1 and are clipped", counts.clipped, percent)
                         : base::message("{} values of {} ({}%) were outside 0..1 and are clipped", counts.clipped,
                                         name, percent));
            if (counts.notNumbers > 0)
                warn(name == map::height
                         ? base::message("{} heights are not numbers (NaN)", counts.notNumbers)
                         : base::message("{} values of {} are not numbers (NaN)", counts.notNumbers, name));
        }
        if (part_->format == FileFormat::Mp4 && (view_.framing.size.x % 2 == 1 || view_.framing.size.y % 2 == 1))
            warn(base::message("MP4 needs even sides, so a black row or column was added"));
        if (part_->format == FileFormat::Gif && view_.moment.fps > 50)
            warn(base::message("browsers slow down a GIF of over 50 frames a second"));
        if (const auto warning = tilingWarning(job_.request))
            warn(*warning);
    }

    struct Counts {
        std::size_t all = 0;
        std::size_t clipped = 0;
        std::size_t notNumbers = 0;
    };

    render::Renderer& renderer_;
    ExportJob job_;
    base::View& view_;
    const render::TileBudget& budget_;
    const std::function<void(double)>& progress_;
    std::vector<Part> parts_;
    const Part* part_; // the one being written
    double startTime_;
    int framesBefore_ = 0;
    int settledFrames_ = 0;
    int frame_ = 0;
    std::map<std::string, Counts> counts_; // by map
    std::vector<base::Message> warnings_;
};

} // namespace

std::vector<Part> checkExport(ExportJob& job) {
    checkSettings(job.settings);
    checkView(job.request.view);
    base::Moment& moment = job.request.view.moment;
    if (job.settings.sheet)
        job.settings.frames = job.settings.sheet->x * job.settings.sheet->y;
    // A loop closes only on a whole number of frames, so the rate gives way.
    if (moment.loop > 0 && job.settings.sheet)
        moment.fps = job.settings.frames / moment.loop;
    else if (moment.loop > 0 && !job.request.history.start &&
             (job.settings.frames == framesOfLoop(moment) || job.request.shader->remembers()))
        moment.fps = framesOfLoop(moment) / moment.loop;
    resolveMaps(*job.request.shader, job.settings);
    std::vector<Part> parts = partsOf(job.file, job.request.view, job.settings, job.engine);
    if (parts[0].format == FileFormat::Html)
        checkPage(job.request);
    std::ranges::for_each(requestsOf(job.request, job.settings), checkReach);
    return parts;
}

std::vector<base::Message> runExport(render::Renderer& renderer, ExportJob job, const render::TileBudget& budget,
                                     const std::function<void(double)>& progress) {
    return Export(renderer, std::move(job), budget, progress).run();
}

} // namespace exports
