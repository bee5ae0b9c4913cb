#include "base/failure.hpp"
#include "bench/groups.hpp"
#include "bench/harness.hpp"
#include "support/drawing.hpp"
#include "support/program.hpp"
#include "support/virtual_display.hpp"

namespace bench {
namespace {

// In levels of red, to show that both did the same work. glslViewer's headless screenshot can be upside down.
double meanDifference(const base::Path& first, const base::Path& second) {
    const image::Picture a = support::loadPicture(first);
    const image::Picture b = support::loadPicture(second);
    if (a.size() != b.size())
        base::fail("glslViewer wrote a picture of {}x{}", b.width(), b.height());
    double upright = 0;
    double flipped = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            upright += std::abs(a.at(x, y).r - b.at(x, y).r);
            flipped += std::abs(a.at(x, y).r - b.at(x, a.height() - 1 - y).r);
        }
    }
    return std::min(upright, flipped) / static_cast<double>(a.pixels().size());
}

double mebibytesOf(const base::Path& file) {
    return static_cast<double>(std::filesystem::file_size(file)) / (1 << 20);
}

} // namespace

void peer() {
    const support::TemporaryFolder folder;
    const base::Path ours = folder / "ours.png";
    const base::Path theirs = folder / "theirs.png";
    const Trial exporting = fbmlab({"render", baseline("fbm"), "--size", "4096x4096", "-o", ours});
    const char* viewer = std::getenv("GLSLVIEWER");
    if (viewer == nullptr || *viewer == '\0') {
        report("fbmlab", interleave({exporting}, 5)[0]);
        reportSkipped("the comparison; set GLSLVIEWER to the path of glslViewer 3.5.2");
        return;
    }
    const support::VirtualDisplay display;
    const auto costs = interleave(
        {exporting, program({"env", "DISPLAY=" + display.name(), viewer, baseline("fbm"), "--headless", "--noncurses",
                             "-w", "4096", "-h", "4096", "-E", "screenshot," + theirs.string()})},
        7);
    report("fbmlab", costs[0]);
    report("glslViewer", costs[1]);
    report("fbmlab's file", mebibytesOf(ours), "MiB");
    report("glslViewer's file", mebibytesOf(theirs), "MiB");
    report("mean difference of the two pictures, in levels", meanDifference(ours, theirs), "", atMost(1));
    report("speed against glslViewer", costs[1].seconds / costs[0].seconds, "x", atLeast(6, 10));
    report("file size against glslViewer", mebibytesOf(ours) / mebibytesOf(theirs), "x", atMost(1));
    report("peak memory against glslViewer", costs[0].peakMiB / costs[1].peakMiB, "x", atMost(1));
}

} // namespace bench
