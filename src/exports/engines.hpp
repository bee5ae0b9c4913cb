#pragma once

#include "exports/parts.hpp"

namespace exports {

struct Engine {
    std::string_view name;
    std::string_view title;
    std::span<const int> sizes; // what it takes; empty for any
    int size;
    std::string_view heightExtension;
    bool flipHeightRows;
    bool normalYDown;
    std::string_view readsHeights;   // the extensions it reads at 16 bits or more
    bool wantsSizeBesideRaw = false; // in a JSON file of the same name

    void applyTo(base::View& view, ExportSettings& settings) const;
};

std::span<const Engine> engines();
// Why the engine would not take this file, if it would not.
std::vector<base::Message> engineWarnings(const Engine& engine, const Part& part);
// What to enter in the engine's import dialog. With no engine, only the sizes in metres, if any were given.
std::vector<base::Message> importNotes(const Engine* engine, std::span<const Part> parts, const base::View& view,
                                       const ExportSettings& settings);

} // namespace exports
