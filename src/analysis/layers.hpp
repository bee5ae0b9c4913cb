#pragma once

#include "render/renderer.hpp"

// A field as the sum of what each octave adds to it, found from outside by drawing it with each count.
namespace analysis {

struct Layers {
    std::vector<image::Field> first; // each about 0, at the strength that it has in the sum
    image::Field sum;                // about 0 too; `first` adds up to it if it holds all the octaves
    int count = 0;                   // of all the octaves
};

// `octaves` names the parameter that counts them. At most `most` are separated.
Layers separateLayers(render::Renderer& renderer, const render::Request& request, const std::string& octaves, int most,
                      double stride, const render::TileBudget& budget = {});

} // namespace analysis
