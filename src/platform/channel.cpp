#include "platform/channel.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <poll.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

namespace platform {
namespace {

constexpr std::size_t socketBytes = std::size_t{64} << 10;
constexpr std::size_t memoryBytes = std::size_t{1} << 20; // small enough to stay in the processor's cache

} // namespace

// System V memory, because the other kinds are files, and a limit on file size would stop them.
int Channel::createMemory() {
    return shmget(IPC_PRIVATE, memoryBytes, 0600);
}

Channel::Channel(int socket, int memoryId) : socket_(socket), incoming_(socketBytes) {
    void* const memory = shmat(memoryId, nullptr, 0);
    const int error = errno;
    shmctl(memoryId, IPC_RMID, nullptr); // Linux lets the other process attach it all the same
    if (reinterpret_cast<std::intptr_t>(memory) == -1) {
        close(socket_);
        throw std::system_error(error, std::generic_category());
    }
    memory_ = static_cast<std::byte*>(memory);
}

Channel::~Channel() {
    shmdt(memory_);
    close(socket_);
}

void Channel::write(std::span<const std::byte> bytes) {
    if (bytes.size() <= socketBytes) {
        outgoing_.insert(outgoing_.end(), bytes.begin(), bytes.end());
        if (outgoing_.size() > socketBytes)
            flush();
        return;
    }
    for (std::size_t done = 0; done < bytes.size(); done += memoryBytes) {
        std::copy_n(bytes.data() + done, std::min(memoryBytes, bytes.size() - done), memory_);
        sendNod();
        awaitNod();
    }
}

void Channel::read(std::span<std::byte> bytes) {
    if (bytes.size() <= socketBytes) {
        receive(bytes);
        return;
    }
    for (std::size_t done = 0; done < bytes.size(); done += memoryBytes) {
        awaitNod();
        std::copy_n(memory_, std::min(memoryBytes, bytes.size() - done), bytes.data() + done);
        sendNod();
    }
}

void Channel::flush() {
    for (std::span rest(outgoing_); !rest.empty();) {
        const ssize_t sent = send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            throw HungUp();
        rest = rest.subspan(std::max<ssize_t>(sent, 0));
    }
    outgoing_.clear();
}

void Channel::receive(std::span<std::byte> bytes) {
    while (!bytes.empty()) {
        if (unread_.empty()) {
            const ssize_t got = recv(socket_, incoming_.data(), incoming_.size(), 0);
            if (got == 0 || (got < 0 && errno != EINTR))
                throw HungUp();
            unread_ = std::span(incoming_).first(std::max<ssize_t>(got, 0));
        }
        const std::size_t count = std::min(bytes.size(), unread_.size());
        std::copy_n(unread_.data(), count, bytes.data());
        unread_ = unread_.subspan(count);
        bytes = bytes.subspan(count);
    }
}

void Channel::sendNod() {
    outgoing_.emplace_back();
    flush();
}

void Channel::awaitNod() {
    std::array<std::byte, 1> nod{};
    receive(nod);
}

bool Channel::hearsWithin(double seconds) const {
    pollfd sound{socket_, POLLIN, 0};
    return !unread_.empty() || poll(&sound, 1, static_cast<int>(seconds * 1000)) > 0;
}

void Channel::hangUp() const {
    shutdown(socket_, SHUT_RDWR);
}

void Channel::waitForHangUp() const {
    pollfd end{socket_, POLLRDHUP, 0};
    while (poll(&end, 1, -1) < 0 && errno == EINTR) {
    }
}

} // namespace platform
