#pragma once

#include "exports/parts.hpp"
#include "image/writers.hpp"
#include "platform/atomic_file.hpp"
#include "render/request.hpp"

namespace exports {

// Feeds rows, frame after frame, to the user's ffmpeg. The file and the pace must outlive the writer.
std::unique_ptr<image::RowWriter<image::Rgba>> videoWriter(platform::AtomicFile& file, FileFormat format,
                                                           const base::View& view, const ExportSettings& settings,
                                                           const render::TileBudget& budget);

// What an ffmpeg with no H.264 encoder writes into an MP4.
bool isMpeg4Part2(const platform::AtomicFile& finished);

} // namespace exports
