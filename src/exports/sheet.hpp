#pragma once

#include "image/writers.hpp"

namespace exports {

// Takes one frame after another, and lays them side by side, in rows.
template <class Pixel>
class SheetWriter final : public image::RowWriter<Pixel> {
public:
    SheetWriter(image::RowWriter<Pixel>& file, glm::ivec2 frame, int columns)
        : file_(file), frame_(frame), columns_(columns), strip_(frame * glm::ivec2(columns, 1)) {}

    void write(std::span<const Pixel> row) override {
        std::ranges::copy(row, &strip_.at(rows_ / frame_.y * frame_.x, rows_ % frame_.y));
        if (++rows_ < frame_.y * columns_)
            return;
        rows_ = 0;
        for (int y = 0; y < frame_.y; ++y)
            file_.write(strip_.row(y));
    }

    void finish() override { file_.finish(); }

private:
    image::RowWriter<Pixel>& file_;
    glm::ivec2 frame_;
    int columns_;
    image::Raster<Pixel> strip_;
    int rows_ = 0; // taken for this strip
};

} // namespace exports
