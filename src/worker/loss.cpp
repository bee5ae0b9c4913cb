#include "worker/loss.hpp"

#include <utility>

namespace worker {

base::Message describe(Loss loss) {
    switch (loss) {
    case Loss::NotStarted:
        return base::message(
            "the drawing process could not be started; the system may be short of memory or processes");
    case Loss::Killed: return base::message("the drawing process was ended from outside, perhaps for lack of memory");
    case Loss::Crashed:
        return base::message(
            "the graphics driver crashed on this sketch; undo the last change, or make the code simpler");
    case Loss::Reset:
        return base::message("the graphics device was reset, perhaps because the sketch kept it busy for too long");
    }
    std::unreachable();
}

} // namespace worker
