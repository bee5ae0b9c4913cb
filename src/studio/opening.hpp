#pragma once

#include "ui/model.hpp"

// Brings what is on disk, or built in, into the window's model.
namespace studio {

// The built-in chapters and the teachers' lessons, unless they are there already.
void loadCourse(ui::Model& model);
// As ui::Host::open().
void open(ui::Model& model, const std::string& sketch);

} // namespace studio
