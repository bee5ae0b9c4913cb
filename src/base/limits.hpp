#pragma once

#include <cstddef>

namespace base::limits {

constexpr int pixelsPerSide = 16384;
constexpr int samplesPerSide = 8;
constexpr int frames = 100000;
constexpr std::size_t sourceBytes = std::size_t{4} << 20;
constexpr int buffers = 16;
constexpr std::size_t bufferBytes = std::size_t{2} << 30; // of all a sketch's, each kept twice
constexpr int erodedSide = 8193;                          // as many pixels in all as a square of that side
constexpr int erosionAge = 100;
constexpr int tilesPerSide = 32;
constexpr int includeDepth = 32;
constexpr int loopTurns = 60000;
constexpr std::size_t watches = 400; // assignments whose values a pinned pixel shows
constexpr int tracedTurns = 65536;
constexpr int arrayElements = 65536;   // Mesa takes gigabytes for far larger ones, then crashes
constexpr int expressionDepth = 10000; // operations, each on the result of the last; drivers recurse that deep

} // namespace base::limits
