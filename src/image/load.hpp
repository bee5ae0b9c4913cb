#pragma once

#include "base/files.hpp"
#include "image/image.hpp"

namespace image {

// PNG, JPEG, EXR, BMP, TGA or GIF, up to the limit on a side. A photograph is turned as its EXIF data says.
Image loadImage(const base::Path& path);

} // namespace image
