#pragma once

#include "support/drawing.hpp"

// Evaluating the GLSL library on real OpenGL.
namespace library {

// A GLSL expression at each pixel. It may use the whole library, and:
//   at       the pixel's whole-numbered position
//   cells    a point in cells that lines up with no lattice, on both sides of zero
//   p        the same in picture heights
//   noise    made from u_noise, u_seed, u_shift, u_filter and u_tile
//   octaves  made from u_octaves, u_scale, u_lacunarity and u_gain
image::Field sample(const std::string& expression, const sketch::Assignments& values = {}, glm::ivec2 size = {256, 256},
                    double loop = 0);

// A NaN makes every figure NaN, so that no comparison passes.
struct Summary {
    double least = 0;
    double greatest = 0;
    double mean = 0;
    double deviation = 0;
};

Summary summarize(const image::Field& field);
double correlation(const image::Field& first, const image::Field& second);
// The greatest magnitude that the expression takes.
double largest(const std::string& expression, const sketch::Assignments& values = {}, glm::ivec2 size = {256, 256});

} // namespace library
