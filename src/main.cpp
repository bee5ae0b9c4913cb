#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "platform/process.hpp"
#include "platform/worker_process.hpp"
#include "studio/command_window.hpp"
#include "worker/serve.hpp"

namespace {

int run(const cli::Arguments& arguments) {
    const std::map<std::string, int (*)(const cli::Arguments&)> commands{
        {"", studio::windowCommand},    {"list", cli::listCommand},       {"check", cli::checkCommand},
        {"render", cli::renderCommand}, {"analyze", cli::analyzeCommand}, {"glsl", cli::glslCommand},
        {"info", cli::infoCommand},     {"inspect", cli::inspectCommand}, {"grade", cli::gradeCommand},
    };
    const int status = commands.at(arguments.command)(arguments);
    if (std::fflush(stdout) != 0)
        base::fail("cannot write to standard output: {}", base::reasonFor());
    return status;
}

} // namespace

int main(int count, char** words) {
    platform::surviveFileSizeLimit();
    try {
        if (platform::Channel* parent = platform::channelToParent(count, words))
            return worker::serve(*parent);
        const auto arguments = cli::parseArguments(count, words);
        return arguments ? run(*arguments) : 0;
    } catch (const base::Failure& failure) {
        cli::printFailure(failure);
        return dynamic_cast<const base::UsageError*>(&failure) != nullptr ? 2 : 1;
    } catch (const base::Cancelled&) {
        cli::printError("fbmlab: cancelled; nothing was written");
    } catch (const std::bad_alloc&) {
        cli::printError("fbmlab: error: out of memory");
    } catch (const std::exception& error) {
        cli::printError(std::string("fbmlab: error: ") + error.what());
    }
    return 1;
}
