#pragma once

#include "ui/model.hpp"

namespace ui {

// Which variable the picture shows and what its colours mean, or why it shows none. It stands on `bottomLeft`.
void legend(Model& model, ImVec2 bottomLeft, float widest);

} // namespace ui
