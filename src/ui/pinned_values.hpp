#pragma once

#include "ui/editor.hpp"

// The pinned pixel's values, beside the lines that assign them.
namespace ui {

using PinnedLines = std::map<int, std::vector<const InsideResults::Assignment*>>;

// By line of the text as it is now, from 0. A line that has been changed has none until it is compiled.
PinnedLines pinnedLines(const Model& model);
Editor::Note noteFor(const Model& model, std::span<const InsideResults::Assignment* const> assignments);
// Every turn, with more digits.
void valueTable(const Model& model, std::span<const InsideResults::Assignment* const> assignments);

} // namespace ui
