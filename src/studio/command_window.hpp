#pragma once

#include "cli/arguments.hpp"

namespace studio {

int windowCommand(const cli::Arguments& arguments);

} // namespace studio
