#include "cli/facts.hpp"

#include "cli/arguments.hpp"
#include "platform/folders.hpp"

namespace cli {

Facts factsOfThisMachine(const std::string& renderer, const base::Path& pictureFolder) {
    return {{"Version", std::string(version())},
            {"OpenGL", renderer},
            {"Settings", platform::settingsFolder().string()},
            {"Open work", platform::stateFolder().string()},
            {"Lessons", (platform::dataFolder() / "lessons").string()},
            {"Pictures", pictureFolder.string()}};
}

} // namespace cli
