#pragma once

#include "platform/channel.hpp"

namespace worker {

// A worker's whole life: it draws for the other end until that hangs up. Returns the exit status.
int serve(platform::Channel& channel);

} // namespace worker
