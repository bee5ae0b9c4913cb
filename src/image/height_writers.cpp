#include "base/failure.hpp"
#include "image/writers.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <ImfThreading.h>
#include <array>
#include <fstream>
#include <thread>

namespace image {
namespace {

class HeightRaw final : public RowWriter<float> {
public:
    explicit HeightRaw(platform::AtomicFile& file) : file_(file) {}

    void write(std::span<const float> row) override {
        bytes_.clear();
        for (const float height : row) {
            const std::uint16_t level = toHeightLevel(height);
            bytes_.push_back(static_cast<char>(level));
            bytes_.push_back(static_cast<char>(level >> 8));
        }
        file_.write(bytes_);
    }
    void finish() override {}

private:
    platform::AtomicFile& file_;
    std::string bytes_;
};

// The height goes in R, G and B alike: every importer reads those, and not all read a lone Y.
class HeightExr final : public RowWriter<float> {
public:
    HeightExr(platform::AtomicFile& file, glm::ivec2 size)
        : name_(file.name().string()), stream_(file.temporaryPath(), std::ios::binary),
          adapter_(stream_, name_.c_str()) {
        Imf::setGlobalThreadCount(static_cast<int>(std::min(std::thread::hardware_concurrency(), 8U)));
        Imf::Header header(size.x, size.y);
        header.zipCompressionLevel() = 1;
        for (const char* channel : channels)
            header.channels().insert(channel, Imf::Channel(Imf::FLOAT));
        translated([&] { output_ = std::make_unique<Imf::OutputFile>(adapter_, header); });
    }

    // OpenEXR compresses on several threads only when it is given many rows at once.
    void write(std::span<const float> row) override {
        width_ = row.size();
        rows_.insert(rows_.end(), row.begin(), row.end());
        if (rows_.size() == rowsAtOnce * width_)
            flush();
    }

    // OpenEXR's destructor writes the last bytes and swallows errors, so the stream is checked after it.
    void finish() override {
        flush();
        output_.reset();
        stream_.close();
        if (!stream_)
            base::fail("cannot write {}: {}", name_, base::reasonFor());
    }

private:
    static constexpr std::array<const char*, 3> channels{"R", "G", "B"};
    static constexpr std::size_t rowsAtOnce = 256;

    void flush() {
        if (rows_.empty())
            return;
        const Imath::V2i origin(0, output_->currentScanLine());
        const auto count = static_cast<int>(rows_.size() / width_);
        Imf::FrameBuffer buffer;
        for (const char* channel : channels)
            buffer.insert(channel, Imf::Slice::Make(Imf::FLOAT, rows_.data(), origin, static_cast<int>(width_), count));
        translated([&] {
            output_->setFrameBuffer(buffer);
            output_->writePixels(count);
        });
        rows_.clear();
    }

    void translated(const auto& action) {
        try {
            action();
        } catch (const std::exception& error) {
            base::fail("cannot write {}: {}", name_,
                       stream_ ? base::Message::verbatim(error.what()) : base::reasonFor());
        }
    }

    std::string name_;
    std::ofstream stream_;
    Imf::StdOFStream adapter_;
    std::unique_ptr<Imf::OutputFile> output_;
    std::vector<float> rows_;
    std::size_t width_ = 0;
};

} // namespace

std::unique_ptr<RowWriter<float>> heightRawWriter(platform::AtomicFile& file) {
    return std::make_unique<HeightRaw>(file);
}

std::unique_ptr<RowWriter<float>> heightExrWriter(platform::AtomicFile& file, glm::ivec2 size) {
    return std::make_unique<HeightExr>(file, size);
}

} // namespace image
