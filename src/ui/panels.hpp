#pragma once

#include "ui/model.hpp"

// The panels that keep nothing between frames. Each fills the current window, and has a file of its own.
namespace ui {

void menuBar(Model& model);
void galleryPanel(Model& model);
void loopBox(Model& model, std::string_view id, float width);
void transportBar(Model& model);
void controlsPanel(Model& model);
// A checkbox for each control that a presentation could show.
void controlChooser(Model& model);
// Layer + layer + … = sum, with one line of advice under it.
float layerStripHeight(const Model& model);
void layerStrip(Model& model);
void variationsPanel(Model& model);
// The scrubber and the strip of a variable's turns. The height is 0 while there are none to show.
float turnsHeight(const Model& model);
void turnsPanel(Model& model);
// The advice on the octave count: in one line that opens the lab, or in full.
void adviceLine(Model& model);
void adviceInFull(Model& model);
void labPanel(Model& model);
void octavesPage(Model& model);
void histogramPage(Model& model);
void spectrumPage(Model& model);
void probePage(Model& model);
void comparePage(Model& model);
// Over the bottom of the given area.
void noticeStack(Model& model, ImVec2 corner, ImVec2 size);

} // namespace ui
