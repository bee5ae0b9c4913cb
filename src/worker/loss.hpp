#pragma once

#include "base/message.hpp"

#include <stdexcept>

namespace worker {

// Why a worker is no more.
enum class Loss : std::uint8_t { NotStarted, Killed, Crashed, Reset };

base::Message describe(Loss loss);

// Not a base::Failure, which a job may catch and put down to the sketch: the job must end, and may be run again.
struct Lost : std::runtime_error {
    explicit Lost(Loss why) : std::runtime_error(describe(why).english()), loss(why) {}
    Loss loss;
};

} // namespace worker
