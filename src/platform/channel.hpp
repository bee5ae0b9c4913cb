#pragma once

#include <cstddef>
#include <exception>
#include <span>
#include <vector>

namespace platform {

// The other end of a channel has gone.
struct HungUp : std::exception {};

// Bytes between two processes, which take turns to talk. Each write must be met by a read of the same size, since
// large ones go through shared memory and small ones through a socket. Reading and writing throw HungUp.
class Channel {
public:
    // Takes over a connected socket, and attaches the shared memory with that id.
    Channel(int socket, int memoryId);
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel();

    // Memory for one channel. It is freed when the last process that attached it ends, however that ends.
    static int createMemory();

    void write(std::span<const std::byte> bytes);
    void flush();
    void read(std::span<std::byte> bytes);
    // Whether there is something to read, or a hang-up, within that time.
    [[nodiscard]] bool hearsWithin(double seconds) const;
    // From any thread.
    void hangUp() const;
    void waitForHangUp() const;

private:
    void receive(std::span<std::byte> bytes);
    void sendNod();
    void awaitNod();

    int socket_;
    std::byte* memory_ = nullptr;
    std::vector<std::byte> outgoing_;
    std::vector<std::byte> incoming_;
    std::span<const std::byte> unread_; // of incoming_
};

} // namespace platform
