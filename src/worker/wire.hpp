#pragma once

#include "platform/channel.hpp"
#include "render/renderer.hpp"

// What a RemoteRenderer and its worker say to each other. Both are the same program, so there is no version.
//
// The parent sends a Call. The worker answers with any number of WantsTile, each met by a bool, and TileDone, and then
// with one of the other replies.
namespace worker {

constexpr std::size_t shaderSlots = 8;
constexpr int resetStatus = 75; // a worker exits with it when its device has been reset

struct Call {
    render::Order order; // its request has a shader only if the worker has yet to put that in the slot
    std::size_t shaderSlot = 0;
    double tileSeconds = 0;
    bool hasLastStart = false; // its buffers start from the state that was sent last, which is not sent again
};

struct WantsTile {};
struct TileDone {
    double seconds = 0;
};
struct Stopped {};
struct Failed {
    base::Message reason;
    glsl::Diagnostics diagnostics; // where it was the sketch that failed
};
using Reply = std::variant<WantsTile, TileDone, Stopped, Failed, render::Answer>;

// For Call, Reply and bool.
template <class Value>
void send(platform::Channel& channel, const Value& value);
template <class Value>
Value receive(platform::Channel& channel);

} // namespace worker
