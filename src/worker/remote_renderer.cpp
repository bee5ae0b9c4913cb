#include "worker/remote_renderer.hpp"

#include "worker/wire.hpp"

#include <utility>

namespace worker {
namespace {

bool mayDrawTile(const render::TileBudget& budget) {
    try {
        budget.beginTile();
        return true;
    } catch (const base::Cancelled&) {
        return false;
    }
}

} // namespace

RemoteRenderer::RemoteRenderer(const base::Path& program, std::function<bool()> giveUp)
    : giveUp_(std::move(giveUp)), sent_(shaderSlots) {
    try {
        process_.emplace(program);
    } catch (const std::system_error&) {
        throw Lost(Loss::NotStarted);
    }
}

render::Answer RemoteRenderer::perform(const render::Order& order, const render::TileBudget& budget) {
    try {
        call(order, budget.tileSeconds);
        return awaitAnswer(budget);
    } catch (const platform::HungUp&) {
        throw Lost(waitForLoss());
    } catch (const std::bad_alloc&) {
        kill(); // the rest of its answer would be taken for the next
        throw;
    }
}

void RemoteRenderer::call(const render::Order& order, double tileSeconds) {
    Call call{order, 0, tileSeconds};
    std::shared_ptr<const glsl::Shader>& shader = call.order.request.shader;
    const auto slotOf = [&](const std::shared_ptr<const glsl::Shader>& wanted) -> std::size_t {
        return std::ranges::find(sent_, wanted, [](const auto& sent) { return sent.lock(); }) - sent_.begin();
    };
    if (shader && slotOf(shader) < shaderSlots) {
        call.shaderSlot = slotOf(shader);
        shader = nullptr;
    } else if (shader) {
        // A shader that nobody has any more gives up its slot first, and with it the worker's programs.
        call.shaderSlot = slotOf(nullptr) < shaderSlots ? slotOf(nullptr) : nextSlot_++ % shaderSlots;
        sent_[call.shaderSlot] = shader;
    }
    if (auto& start = call.order.request.history.start; start && std::exchange(sentStart_, start).lock() == start) {
        call.hasLastStart = true;
        start = nullptr;
    }
    send(process_->channel(), call);
}

render::Answer RemoteRenderer::awaitAnswer(const render::TileBudget& budget) {
    platform::Channel& channel = process_->channel();
    while (true) {
        while (giveUp_ && !channel.hearsWithin(0.02)) {
            if (giveUp_()) {
                kill();
                throw base::Cancelled();
            }
        }
        Reply reply = receive<Reply>(channel);
        if (auto* answer = std::get_if<render::Answer>(&reply))
            return std::move(*answer);
        if (std::holds_alternative<Stopped>(reply))
            throw base::Cancelled();
        if (const auto* failed = std::get_if<Failed>(&reply)) {
            if (failed->diagnostics.empty())
                throw base::Failure(failed->reason);
            throw render::SketchFailure(failed->diagnostics);
        }
        if (const auto* done = std::get_if<TileDone>(&reply))
            budget.endTile(done->seconds);
        else
            send(channel, mayDrawTile(budget));
    }
}

Loss RemoteRenderer::waitForLoss() const {
    using Kind = platform::WorkerProcess::End::Kind;
    const auto [kind, status] = process_->waitForEnd();
    if (kind == Kind::Exited && status == resetStatus)
        return Loss::Reset;
    return kind == Kind::Killed ? Loss::Killed : Loss::Crashed; // some drivers give up by calling exit()
}

} // namespace worker
