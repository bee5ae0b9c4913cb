#include "base/text.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "platform/process.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"
#include "support/virtual_display.hpp"
#include "worker/remote_renderer.hpp"

namespace bench {
namespace {

constexpr int frames = 100;

// It draws as fast as it can, and says how many frames a second that is.
Cost frameOfViewer(const std::string& viewer, const support::VirtualDisplay& display) {
    const support::Outcome outcome =
        support::runProgram({"env", "DISPLAY=" + display.name(), viewer, baseline("feedback"), "--headless",
                             "--noncurses", "--fullFps", "-w", "1280", "-h", "720", "-e", "wait,4", "-E", "fps"});
    for (const std::string_view line : base::split(outcome.output, '\n'))
        if (const auto rate = base::parseNumber(line.substr(line.find('>') + 1)))
            return {1 / *rate};
    base::fail("glslViewer printed no rate: {}", outcome.output + outcome.errors);
}

} // namespace

// As the window does it: through a worker, with the picture read back.
void buffers() {
    worker::RemoteRenderer renderer(support::fbmlabProgram());
    render::Request request = support::textRequest(base::readFile(baseline("feedback"), 1 << 20), {1280, 720});
    const Trial playing = timed([&] {
        for (int frame = 0; frame < frames; ++frame) {
            request.view.moment.goToFrame(request.view.moment.nearestFrame() + 1);
            renderer.preview(request, 1);
        }
    });
    const char* viewer = std::getenv("GLSLVIEWER");
    if (viewer == nullptr || *viewer == '\0') {
        report("fbmlab", 1000 * interleave({playing}, 5)[0].seconds / frames, "ms");
        reportSkipped("the comparison; set GLSLVIEWER to the path of glslViewer 3.5.2");
        return;
    }
    const support::VirtualDisplay display;
    const auto costs = interleave({playing, [&] { return frameOfViewer(viewer, display); }}, 3);
    report("fbmlab", 1000 * costs[0].seconds / frames, "ms");
    report("glslViewer", 1000 * costs[1].seconds, "ms");
    report("time against glslViewer", costs[0].seconds / frames / costs[1].seconds, "x", atMost(1));
}

} // namespace bench
