#pragma once

#include "base/files.hpp"

namespace cli {

using Facts = std::vector<std::pair<std::string, std::string>>; // each with its name

// What a bug report needs. `renderer` names the OpenGL device, or says why there is none.
Facts factsOfThisMachine(const std::string& renderer, const base::Path& pictureFolder);

} // namespace cli
