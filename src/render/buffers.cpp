#include "render/buffers.hpp"

#include <utility>

namespace render {

bool Buffers::canGoOnTo(const Request& request, const Request& inputs) const {
    if (slots_.empty())
        return false;
    // A run goes on through an edit that needs no compile.
    if (inputs.shader != inputs_.shader &&
        (request.run == 0 || inputs.shader->fingerprints.live != inputs_.shader->fingerprints.live))
        return false;
    if (!remembers_)
        return true;
    const bool hasSameStart = hasStart_ == (request.history.start != nullptr) && start_.lock() == request.history.start;
    return request.view.moment.nearestFrame() >= frame_ && request.run == run_ &&
           (run_ != 0 || (hasSameStart && inputs == inputs_));
}

void Buffers::begin(const Request& request, const BufferState* start) {
    slots_.clear();
    remembers_ = request.shader->remembers();
    frame_ = start != nullptr ? start->frame : 0;
    isDrawn_ = false;
    std::deque<Slot> slots; // kept apart until whole, since the device may have no room
    for (const glsl::Buffer& buffer : request.shader->buffers) {
        Slot& slot = slots.emplace_back(buffer.storage);
        slot.storage.size = buffer.storage.sizeFor(request.view.framing.resolution());
        for (Copy& copy : std::span(slot.copies).first(remembers_ ? 2 : 1))
            copy.texture.emplace(slot.storage);
        for (const BufferState::Contents& contents :
             start != nullptr ? std::span(start->buffers) : std::span<const BufferState::Contents>())
            if (contents.name == buffer.name && contents.storage.isCube == slot.storage.isCube)
                slot.copies.at(copyOf(contents.isTarget ? frame_ : frame_ - 1))
                    .texture->fill(contents.bytes, contents.storage);
    }
    slots_ = std::move(slots);
}

void Buffers::advance(const Request& request, const Draw& draw) {
    if (request.shader->buffers.empty()) {
        *this = {};
        return;
    }
    requireWorkableBuffers(request);
    const Request inputs = bufferInputsOf(request);
    const int wanted = request.view.moment.nearestFrame();
    if (const auto& start = request.history.start; !canGoOnTo(request, inputs)) {
        begin(request, start && start->frame <= wanted ? start.get() : nullptr);
        std::tie(start_, hasStart_, run_) = std::tuple(start, start != nullptr, request.run);
    } else if (inputs.view.framing.size != inputs_.view.framing.size) {
        const BufferState kept = state();
        begin(request, &kept);
    }
    if (std::exchange(inputs_, inputs) != inputs && wanted == frame_)
        isDrawn_ = false;
    if (!remembers_ && std::exchange(frame_, wanted) != wanted)
        isDrawn_ = false;

    Request frame = request;
    while (!isDrawn_ || frame_ < wanted) {
        frame_ += std::exchange(isDrawn_, false) ? 1 : 0;
        frame.view.moment.goToFrame(frame_);
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            Copy& target = slots_[index].copies.at(copyOf(frame_));
            target.hasMipmaps = false;
            for (int face = 0; face < slots_[index].storage.faces(); ++face)
                draw(frame, index, *target.texture, face);
        }
        isDrawn_ = true;
    }
}

const Texture& Buffers::textureFor(const glsl::Feed& feed) {
    Copy& copy = slots_.at(feed.buffer).copies.at(copyOf(feed.readsLastFrame ? frame_ - 1 : frame_));
    if (feed.sampler.filter == glsl::Sampler::Filter::Mipmap && !std::exchange(copy.hasMipmaps, true))
        copy.texture->makeMipmaps();
    return *copy.texture;
}

BufferState Buffers::state() const {
    BufferState state{frame_};
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        const glsl::Buffer& buffer = inputs_.shader->buffers[index];
        const Slot& slot = slots_[index];
        const auto keep = [&](bool isTarget) {
            state.buffers.push_back(
                {buffer.name, slot.storage, isTarget,
                 slot.copies.at(copyOf(isTarget ? frame_ : frame_ - 1)).texture->read(slot.storage)});
        };
        if (inputs_.shader->remembers(index))
            keep(false);
        if (buffer.shader->discards)
            keep(true);
    }
    return state;
}

} // namespace render
