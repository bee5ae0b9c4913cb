#pragma once

#include "platform/worker_process.hpp"
#include "render/renderer.hpp"
#include "worker/loss.hpp"

namespace worker {

// Draws in a process of its own, which can be killed in the middle of a compile, and can crash without harm.
// Once that has ended, every call throws Lost.
class RemoteRenderer final : public render::Renderer {
public:
    // Returns at once; throws Lost. While a call waits, `giveUp` is asked many times a second, and true kills the
    // worker and throws base::Cancelled.
    explicit RemoteRenderer(const base::Path& program = platform::thisProgram(), std::function<bool()> giveUp = {});

    render::Answer perform(const render::Order& order, const render::TileBudget& budget) override;

    // These two are for any thread.
    void kill() const { process_->kill(); }
    [[nodiscard]] Loss waitForLoss() const;

private:
    void call(const render::Order& order, double tileSeconds);
    render::Answer awaitAnswer(const render::TileBudget& budget);

    std::optional<platform::WorkerProcess> process_;
    std::function<bool()> giveUp_;
    std::vector<std::weak_ptr<const glsl::Shader>> sent_; // by slot
    std::weak_ptr<const render::BufferState> sentStart_;
    std::size_t nextSlot_ = 0;
};

} // namespace worker
