#include "base/failure.hpp"
#include "image/png_chunks.hpp"
#include "image/writers.hpp"

#include <algorithm>
#include <cstring>
#include <deque>
#include <future>
#include <libdeflate.h>
#include <stb/stb_image_write.h>
#include <thread>
#include <utility>
#include <zlib-ng.h>

namespace image {
namespace {

using Bytes = std::vector<std::uint8_t>;

void packRow(std::span<const Rgba> row, bool alpha, std::uint8_t* bytes) {
    if (alpha) {
        std::memcpy(bytes, row.data(), row.size_bytes());
        return;
    }
    // One store a pixel: each alpha is overwritten by the next pixel's red.
    for (const Rgba& pixel : row.first(row.size() - 1)) {
        std::memcpy(bytes, &pixel, 4);
        bytes += 3;
    }
    std::memcpy(bytes, &row.back(), 3);
}

// stb ignores write errors, so it encodes to memory and the file is written from there.
class StbPng final : public RowWriter<Rgba> {
public:
    StbPng(platform::AtomicFile& file, glm::ivec2 size, bool alpha, std::string chunks)
        : file_(file), size_(size), channels_(alpha ? 4 : 3), chunks_(std::move(chunks)) {
        bytes_.reserve(static_cast<std::size_t>(size.x) * size.y * channels_);
    }

    void write(std::span<const Rgba> row) override {
        const std::size_t filled = bytes_.size();
        bytes_.resize(filled + row.size() * channels_);
        packRow(row, channels_ == 4, bytes_.data() + filled);
    }

    void finish() override {
        const std::string png = encodePng(size_, bytes_, channels_);
        constexpr std::size_t afterHeader = 33;
        file_.write(std::string_view(png).substr(0, afterHeader));
        file_.write(chunks_);
        file_.write(std::string_view(png).substr(afterHeader));
    }

private:
    platform::AtomicFile& file_;
    glm::ivec2 size_;
    int channels_;
    std::string chunks_; // they follow the header
    Bytes bytes_;
};

// Filters each row against the one before and compresses slices on other threads while the next are drawn.
// Each slice ends in a flush to a byte boundary, so together they are one deflate stream.
class PngStream {
public:
    enum class Kind : std::uint8_t { Grey16 = 0, Rgb = 2, RgbAlpha = 6 };

    PngStream(platform::AtomicFile& file, glm::ivec2 size, Kind kind, std::string_view chunks) : file_(file) {
        const char depth = kind == Kind::Grey16 ? 16 : 8;
        file_.write(pngSignature);
        file_.write(pngChunk("IHDR", bigEndian(size.x) + bigEndian(size.y) +
                                         std::string{depth, static_cast<char>(kind), 0, 0, 0}));
        file_.write(chunks);
        file_.write(pngChunk("IDAT", "\x78\x01"));
    }

    // Leaves other bytes in `row`.
    void write(Bytes& row) {
        constexpr std::uint8_t upFilter = 2;
        previous_.resize(row.size());
        // Not the ranges form, whose second end test keeps the loop from being vectorised.
        std::transform(row.begin(), row.end(), previous_.begin(), previous_.begin(), std::minus());
        slice_.push_back(upFilter);
        slice_.insert(slice_.end(), previous_.begin(), previous_.end());
        previous_.swap(row);
        if (slice_.size() >= sliceBytes)
            submit(false);
    }

    void finish() {
        submit(true);
        drainTo(0);
        file_.write(pngChunk("IDAT", bigEndian(checksum_)));
        file_.write(pngChunk("IEND", ""));
    }

private:
    static constexpr std::size_t sliceBytes = std::size_t{2} << 20;

    struct Compressed {
        std::string chunk;
        std::uint32_t checksum;
        std::size_t length;
    };

    static Compressed compress(Bytes slice, bool last) {
        zng_stream stream{};
        if (zng_deflateInit2(&stream, 1, Z_DEFLATED, -15, 8, Z_RLE) != Z_OK)
            throw std::bad_alloc();
        const std::size_t room = zng_deflateBound(&stream, slice.size()) + 16;
        const auto packed = std::make_unique_for_overwrite<char[]>(room);
        stream.next_in = slice.data();
        stream.avail_in = static_cast<std::uint32_t>(slice.size());
        stream.next_out = reinterpret_cast<std::uint8_t*>(packed.get());
        stream.avail_out = static_cast<std::uint32_t>(room);
        zng_deflate(&stream, last ? Z_FINISH : Z_SYNC_FLUSH);
        zng_deflateEnd(&stream);
        return {pngChunk("IDAT", {packed.get(), stream.total_out}), libdeflate_adler32(1, slice.data(), slice.size()),
                slice.size()};
    }

    void submit(bool last) {
        drainTo(std::thread::hardware_concurrency());
        pending_.push_back(std::async(std::launch::async, compress, std::exchange(slice_, {}), last));
        slice_.reserve(sliceBytes + previous_.size() + 1);
    }

    void drainTo(std::size_t count) {
        for (; pending_.size() > count; pending_.pop_front()) {
            const Compressed done = pending_.front().get();
            file_.write(done.chunk);
            checksum_ = zng_adler32_combine(checksum_, done.checksum, static_cast<z_off64_t>(done.length));
        }
    }

    platform::AtomicFile& file_;
    Bytes previous_;
    Bytes slice_;
    std::deque<std::future<Compressed>> pending_;
    std::uint32_t checksum_ = 1;
};

class StreamedColorPng final : public RowWriter<Rgba> {
public:
    StreamedColorPng(platform::AtomicFile& file, glm::ivec2 size, bool alpha, std::string_view chunks)
        : stream_(file, size, alpha ? PngStream::Kind::RgbAlpha : PngStream::Kind::Rgb, chunks), alpha_(alpha),
          bytes_(static_cast<std::size_t>(size.x) * (alpha ? 4 : 3)) {}

    void write(std::span<const Rgba> row) override {
        packRow(row, alpha_, bytes_.data());
        stream_.write(bytes_);
    }
    void finish() override { stream_.finish(); }

private:
    PngStream stream_;
    bool alpha_;
    Bytes bytes_;
};

class HeightPng final : public RowWriter<float> {
public:
    HeightPng(platform::AtomicFile& file, glm::ivec2 size, std::string_view chunks)
        : stream_(file, size, PngStream::Kind::Grey16, chunks), bytes_(static_cast<std::size_t>(size.x) * 2) {}

    void write(std::span<const float> row) override {
        for (std::size_t x = 0; x < row.size(); ++x) {
            const std::uint16_t level = toHeightLevel(row[x]);
            bytes_[2 * x] = static_cast<std::uint8_t>(level >> 8);
            bytes_[2 * x + 1] = static_cast<std::uint8_t>(level);
        }
        stream_.write(bytes_);
    }
    void finish() override { stream_.finish(); }

private:
    PngStream stream_;
    Bytes bytes_;
};

} // namespace

std::unique_ptr<RowWriter<Rgba>> colorPngWriter(platform::AtomicFile& file, glm::ivec2 size, PngContent content,
                                                std::string_view ownChunks) {
    const bool alpha = content == PngContent::ColorAndAlpha || content == PngContent::DataAndAlpha;
    constexpr std::string_view perceptual{"\0", 1};
    const std::string chunks = (content >= PngContent::Data ? "" : pngChunk("sRGB", perceptual)).append(ownChunks);
    // stb holds the whole picture twice and compresses it at the end, on one thread.
    constexpr int largestForStb = 3840 * 2400;
    if (size.x * size.y > largestForStb)
        return std::make_unique<StreamedColorPng>(file, size, alpha, chunks);
    return std::make_unique<StbPng>(file, size, alpha, chunks);
}

std::unique_ptr<RowWriter<float>> heightPngWriter(platform::AtomicFile& file, glm::ivec2 size,
                                                  std::string_view chunks) {
    return std::make_unique<HeightPng>(file, size, chunks);
}

std::string encodePng(glm::ivec2 size, std::span<const std::uint8_t> bytes, int channels) {
    std::string png;
    const auto collect = [](void* target, void* data, int count) {
        static_cast<std::string*>(target)->assign(static_cast<const char*>(data), count);
    };
    if (stbi_write_png_to_func(collect, &png, size.x, size.y, channels, bytes.data(), 0) == 0)
        throw std::bad_alloc();
    return png;
}

} // namespace image
