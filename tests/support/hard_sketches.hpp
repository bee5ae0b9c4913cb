#pragma once

#include <string>

// Sketches that are within fbmlab's limits, and too much for Mesa.
namespace support {

// Takes llvmpipe over 40 s. Each is new, so that the driver's cache cannot help.
std::string endlessCompile();
// A sum of 72,000 terms, in statements of 9,000, which overflows the driver's stack.
std::string crashingSketch();
// A loop of `u_n` turns, from 1 to 6000, for each pixel.
std::string dearLoop();

} // namespace support
