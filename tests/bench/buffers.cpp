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

constexpr int frameCount = 100;

// It draws as fast as it can, and lists u_frame before and after a wait.
Cost frameOfViewer(const std::string& viewer, const support::VirtualDisplay& display) {
    const support::Outcome outcome = support::runProgram(
        {"env", "DISPLAY=" + display.name(), viewer, baseline("feedback"), "--headless", "--noncurses", "--fullFps",
         "-w", "1280", "-h", "720", "-e", "wait,1", "-e", "uniforms,active", "-e", "wait,4", "-E", "uniforms,active"});
    std::vector<double> counts;
    for (const std::string_view line : base::split(outcome.output, '\n'))
        if (line.contains("u_frame; //"))
            counts.push_back(base::parseNumber(line.substr(line.rfind('/') + 1)).value_or(0));
    if (counts.size() == 2 && counts[1] > counts[0])
        return {4 / (counts[1] - counts[0])};
    base::fail("glslViewer counted no frames: {}", outcome.output + outcome.errors);
}

} // namespace

// As the window does it: through a worker, with the picture read back.
void buffers() {
    worker::RemoteRenderer renderer(support::fbmlabProgram());
    render::Request request = support::textRequest(base::readFile(baseline("feedback"), 1 << 20), {1280, 720});
    const Trial playing = timed([&] {
        for (int frame = 0; frame < frameCount; ++frame) {
            request.view.moment.goToFrame(request.view.moment.nearestFrame() + 1);
            renderer.preview(request, 1);
        }
    });
    const char* viewer = std::getenv("GLSLVIEWER");
    if (viewer == nullptr || *viewer == '\0') {
        report("fbmlab", 1000 * interleave({playing}, 5)[0].seconds / frameCount, "ms");
        reportSkipped("the comparison; set GLSLVIEWER to the path of glslViewer 3.5.2");
        return;
    }
    const support::VirtualDisplay display;
    const auto costs = interleave({playing, [&] { return frameOfViewer(viewer, display); }}, 3);
    report("fbmlab", 1000 * costs[0].seconds / frameCount, "ms");
    report("glslViewer", 1000 * costs[1].seconds, "ms");
    report("time against glslViewer", costs[0].seconds / frameCount / costs[1].seconds, "x", atMost(1));
}

} // namespace bench
