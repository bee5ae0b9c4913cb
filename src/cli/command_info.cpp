#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/facts.hpp"
#include "platform/folders.hpp"

namespace cli {
namespace {

// People ask for this when something is wrong, so a missing driver is a fact like the others.
std::string describeDevice() {
    try {
        return worker::RemoteRenderer().device();
    } catch (const std::runtime_error& failure) {
        return base::format("none: {}", failure.what());
    }
}

} // namespace

int infoCommand(const Arguments& /*arguments*/) {
    for (const auto& [name, fact] : factsOfThisMachine(describeDevice(), platform::picturesFolder() / "fbmlab"))
        printLine(base::format("{:<10} {}", name + ":", fact));
    return 0;
}

} // namespace cli
