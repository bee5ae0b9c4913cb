#include "worker/serve.hpp"

#include "platform/headless.hpp"
#include "platform/process.hpp"
#include "render/device.hpp"
#include "render/gl_renderer.hpp"
#include "worker/wire.hpp"

namespace worker {
namespace {

struct Drawing {
    platform::HeadlessContext context;
    render::Device device{context.functionLoader()};
    render::GlRenderer renderer;
};

class Server {
public:
    explicit Server(platform::Channel& channel) : channel_(channel) {
        try {
            drawing_ = std::make_unique<Drawing>();
        } catch (const base::Failure& failure) {
            noDevice_ = failure.reason;
        }
    }

    void answerNextCall() {
        constexpr double idleSeconds = 2;
        if (!channel_.hearsWithin(idleSeconds))
            platform::returnFreedMemory();
        Call call = receive<Call>(channel_);
        std::shared_ptr<const glsl::Shader>& shader = call.order.request.shader;
        if (shader)
            shaders_.at(call.shaderSlot) = shader;
        shader = shaders_.at(call.shaderSlot);
        if (auto& start = call.order.request.history.start; start)
            start_ = start;
        else if (call.hasLastStart)
            start = start_;
        const Reply reply = drawing_ ? perform(call) : Failed{noDevice_};
        leaveIfReset();
        send(channel_, reply);
    }

private:
    Reply perform(const Call& call) {
        leaveIfReset();
        const auto isCancelled = [this] {
            send<Reply>(channel_, WantsTile());
            return !receive<bool>(channel_);
        };
        const auto afterTile = [this](double seconds) {
            leaveIfReset();
            send<Reply>(channel_, TileDone{seconds});
        };
        try {
            return drawing_->renderer.perform(call.order, {call.tileSeconds, isCancelled, {}, afterTile});
        } catch (const base::Cancelled&) {
            return Stopped();
        } catch (const render::SketchFailure& failure) {
            return Failed{failure.reason, failure.diagnostics};
        } catch (const base::Failure& failure) {
            return Failed{failure.reason};
        } catch (const std::bad_alloc&) {
            return Failed{base::message("out of memory")};
        } catch (const std::logic_error& mistake) {
            return Failed{base::message("fbmlab made a mistake, and your work is safe: {}", mistake.what())};
        }
    }

    // What a dead context drew is not to be trusted, and it cannot be tidied away.
    void leaveIfReset() const {
        if (drawing_ && drawing_->device.wasReset())
            std::_Exit(resetStatus);
    }

    platform::Channel& channel_;
    std::unique_ptr<Drawing> drawing_;
    base::Message noDevice_;
    std::array<std::shared_ptr<const glsl::Shader>, shaderSlots> shaders_;
    std::shared_ptr<const render::BufferState> start_;
};

} // namespace

int serve(platform::Channel& channel) {
    Server server(channel);
    try {
        while (true)
            server.answerNextCall();
    } catch (const platform::HungUp&) {
        std::_Exit(0); // its parent is waiting, and unloading the driver takes longer than a small picture
    }
}

} // namespace worker
