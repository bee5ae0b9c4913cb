#include "exports/exporter.hpp"

#include "exports/recipe.hpp"
#include "exports/video.hpp"
#include "glsl/notation.hpp"
#include "image/color.hpp"
#include "image/png_chunks.hpp"

#include <cmath>

namespace exports {
namespace {

class Export {
public:
    Export(render::Renderer& renderer, ExportJob job, const render::TileBudget& budget,
           const std::function<void(double)>& progress)
        : renderer_(renderer), job_(std::move(job)), view_(job_.request.view), budget_(budget), progress_(progress),
          format_(checkExport(job_.file, view_, job_.settings)), startTime_(view_.moment.time) {
        if (const auto warning = bufferWarning(*job_.request.shader, view_))
            warnings_.push_back(*warning);
    }

    std::vector<base::Message> run() {
        if (progress_)
            progress_(0);
        if (job_.request.shader->remembers())
            runUp();
        if (job_.request.inspects())
            settleScale();
        if (format_ >= FileFormat::Mp4)
            writeVideo();
        else if (job_.settings.frames > 1)
            writeSequence();
        else
            writeOneImage();
        if (job_.engine != nullptr)
            serveEngine(*job_.engine);
        return warnings();
    }

private:
    // Through the frames before the first one, a few at a time so that it shows.
    void runUp() {
        const int last = view_.moment.nearestFrame();
        auto& start = job_.request.history.start;
        start = start && start->frame <= last ? start : nullptr;
        const int first = start ? start->frame : 0;
        framesBefore_ = last - first;
        for (int frame = first; frame < last; frame += 4) {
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
            warnings_.push_back(base::message("line {} never runs in this picture", line));
        else if (legend.turns < inspection.turn)
            warnings_.push_back(base::message("there is no turn {}: line {} runs at most {} times for a pixel",
                                              inspection.turn, line, legend.turns));
    }

    void writeVideo() {
        platform::AtomicFile file(job_.file);
        const auto video = videoWriter(file, format_, view_, job_.settings, budget_);
        forEachFrame([&] { writeColorRows(*video); });
        video->finish();
        if (format_ == FileFormat::Mp4 && isMpeg4Part2(file))
            warnings_.push_back(base::message(
                "this ffmpeg has no libx264, so the video is MPEG-4 Part 2, which browsers do not play; install a full ffmpeg, or export .webm"));
        budget_.check();
        file.commit();
    }

    [[nodiscard]] base::Path nameOfFrame(int frame) const {
        return frameFile(job_.file, frame, job_.settings.frames).value_or(job_.file);
    }

    void writeOneImage() {
        platform::AtomicFile file(nameOfFrame(0));
        writeImage(file);
        budget_.check();
        file.commit();
        warnOfOlderFrames();
    }

    void writeSequence() {
        platform::AtomicSequence sequence;
        forEachFrame([&] {
            platform::AtomicFile file(nameOfFrame(frame_));
            writeImage(file);
            sequence.add(file);
        });
        budget_.check();
        sequence.commit();
        warnOfOlderFrames();
    }

    void warnOfOlderFrames() {
        const int first = job_.settings.frames;
        int end = first;
        while (nameOfFrame(end) != job_.file && base::fileExists(nameOfFrame(end)))
            ++end;
        if (end > first)
            warnings_.push_back(base::message("{} to {} are left from an earlier, longer sequence",
                                              nameOfFrame(first).filename().string(),
                                              nameOfFrame(end - 1).filename().string()));
    }

    void serveEngine(const Engine& engine) {
        std::ranges::move(engineWarnings(engine, job_.file, view_, job_.settings), std::back_inserter(warnings_));
        if (!engine.wantsSizeBesideRaw || format_ != FileFormat::Raw)
            return;
        const base::Path beside = nameOfFrame(0).replace_extension(".json");
        const glm::ivec2 size = view_.framing.size;
        const std::string text = base::format(R"({{"width": {}, "height": {}, "bbp": 16}})", size.x, size.y);
        if (base::fileExists(beside) && !base::readFile(beside, 100).contains("\"bbp\""))
            warnings_.push_back(base::message("{} is another file, and was left alone; {} needs it to hold {}",
                                              beside.string(), engine.title, text));
        else
            platform::writeFile(beside, text + "\n");
    }
    void forEachFrame(const std::function<void()>& write) {
        for (frame_ = 0; frame_ < job_.settings.frames; ++frame_) {
            view_.moment.time = startTime_ + frame_ / view_.moment.fps;
            write();
        }
    }

    void writeImage(platform::AtomicFile& file) {
        const glm::ivec2 size = view_.framing.size;
        if (job_.settings.map == Map::Height) {
            const auto writer = format_ == FileFormat::Raw   ? image::heightRawWriter(file)
                                : format_ == FileFormat::Exr ? image::heightExrWriter(file, size)
                                                             : image::heightPngWriter(file, size, ownChunks());
            writeHeightRows(*writer);
            writer->finish();
        } else {
            using enum image::PngContent;
            const auto content = job_.settings.map == Map::Normal ? Data : view_.keepAlpha ? ColorAndAlpha : Color;
            const auto writer = image::colorPngWriter(file, size, content, ownChunks());
            writeColorRows(*writer);
            writer->finish();
        }
    }

    // Hands out bands of rows in the file's order, and with each the band's rows in that order.
    void forEachBand(const std::function<void(render::Region, std::span<const int>)>& write) {
        const glm::ivec2 size = view_.framing.size;
        // Every band of the 3D view costs the whole mesh, so those are larger.
        const int bandPixels = view_.in3d ? 1 << 23 : (1 << 20) / (view_.samples * view_.samples);
        const int height = std::max(bandPixels / size.x, 64) & ~63;
        for (int done = 0; done < size.y; done += height) {
            const int count = std::min(height, size.y - done);
            std::vector<int> rows(count);
            for (int i = 0; i < count; ++i)
                rows[i] = job_.settings.flipY ? i : count - 1 - i;
            write({{0, job_.settings.flipY ? done : size.y - done - count}, {size.x, count}}, rows);
            report(frame_ + static_cast<double>(done + count) / size.y);
        }
    }

    void writeColorRows(image::RowWriter<image::Rgba>& writer) {
        forEachBand([&](render::Region band, std::span<const int> rows) {
            const image::Picture picture =
                job_.settings.map == Map::Normal ? normals(band) : renderer_.color(job_.request, band, budget_);
            for (const int row : rows)
                writer.write(picture.row(row));
        });
    }

    // The field is drawn a pixel past every edge, so border normals are as right as the rest.
    image::Picture normals(render::Region band) {
        const image::Field field = renderer_.field(job_.request, {band.first - 1, band.size + 2}, budget_);
        const auto slopeScale = static_cast<float>(view_.relief * view_.framing.resolution().y);
        image::Picture picture(band.size);
        for (int y = 0; y < band.size.y; ++y)
            image::normalRow(field.row(y), field.row(y + 1), field.row(y + 2), 1, slopeScale,
                             job_.settings.normalYDown != job_.settings.flipY, picture.row(y));
        return picture;
    }

    void writeHeightRows(image::RowWriter<float>& writer) {
        forEachBand([&](render::Region band, std::span<const int> rows) {
            const image::Field field = renderer_.field(job_.request, band, budget_);
            for (const float height : field.pixels()) {
                notNumbers_ += std::isnan(height) ? 1 : 0;
                clipped_ += height < -1e-6F || height > 1 + 1e-6F ? 1 : 0;
            }
            for (const int row : rows)
                writer.write(field.row(row));
        });
    }

    std::string ownChunks() {
        // A variable's picture is not the one that the sketch would open to.
        if (!job_.settings.embedSketch || job_.request.inspects())
            return {};
        const glsl::Shader& shader = *job_.request.shader;
        Recipe recipe{job_.request.setup(), base::Path(shader.files[0].name).stem().string(),
                      withNotationMark(inlineLocalIncludes(shader), shader), job_.settings};
        recipe.values.clear();
        for (const glsl::Parameter& parameter : shader.parameters) {
            glsl::Value value = parameter.valueIn(job_.request.values);
            // From the PNG's folder, so that it opens where it lies and travels with its textures.
            std::error_code ignored;
            if (const auto image = job_.request.images.find(parameter.name); image != job_.request.images.end())
                value.file = std::filesystem::proximate(image->second.path,
                                                        std::filesystem::absolute(job_.file).parent_path(), ignored)
                                 .generic_string();
            if (value != parameter.initial)
                recipe.values[parameter.name] = value;
        }
        const std::string buffers = keepBuffers(recipe.history);
        return image::pngNoteChunk(encodeRecipe(recipe)) + image::pngAttachmentChunk(buffers);
    }

    // Only where a run from frame 0 would not give them again, since they are far larger than the picture.
    std::string keepBuffers(render::History& history) {
        if (!history.isSteered || !history.start) {
            history = {};
            return {};
        }
        std::string bytes;
        for (const render::BufferState::Contents& contents : history.start->buffers)
            bytes += contents.bytes;
        if (bytes.size() <= largestKeptBuffers)
            return bytes;
        if (frame_ == 0)
            warnings_.push_back(base::message(
                "the buffers are over {} MiB, and are left out of the PNG, which will open as a run from frame 0",
                largestKeptBuffers >> 20));
        history = {};
        return {};
    }

    [[nodiscard]] std::vector<base::Message> warnings() const {
        std::vector<base::Message> found = warnings_;
        const double percent = 100.0 / view_.framing.size.x / view_.framing.size.y / job_.settings.frames;
        if (clipped_ > 0 && format_ != FileFormat::Exr)
            found.push_back(base::message("{} heights ({}%) were outside 0..1 and are clipped", clipped_,
                                          base::format("{:.3g}", static_cast<double>(clipped_) * percent)));
        if (notNumbers_ > 0)
            found.push_back(base::message("{} heights are not numbers (NaN)", notNumbers_));
        if (format_ == FileFormat::Mp4 && (view_.framing.size.x % 2 == 1 || view_.framing.size.y % 2 == 1))
            found.push_back(base::message("MP4 needs even sides, so a black row or column was added"));
        if (format_ == FileFormat::Gif && view_.moment.fps > 50)
            found.push_back(base::message("browsers slow down a GIF of over 50 frames a second"));
        if (const auto warning = tilingWarning(job_.request.shader->parameters, job_.request.values, view_))
            found.push_back(*warning);
        return found;
    }

    render::Renderer& renderer_;
    ExportJob job_;
    base::View& view_;
    const render::TileBudget& budget_;
    const std::function<void(double)>& progress_;
    FileFormat format_;
    double startTime_;
    int framesBefore_ = 0;
    int frame_ = 0;
    std::size_t clipped_ = 0;
    std::size_t notNumbers_ = 0;
    std::vector<base::Message> warnings_;
};

} // namespace

std::vector<base::Message> runExport(render::Renderer& renderer, ExportJob job, const render::TileBudget& budget,
                                     const std::function<void(double)>& progress) {
    return Export(renderer, std::move(job), budget, progress).run();
}

} // namespace exports
