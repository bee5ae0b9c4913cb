#pragma once

#include "base/message.hpp"

#include <stdexcept>

namespace base {

// A sketch, a file or the device failed. The reason is written for the user. Exit status 1.
struct Failure : std::runtime_error {
    explicit Failure(Message why) : std::runtime_error(why.english()), reason(std::move(why)) {}
    Message reason;
};

// The user asked for something that cannot be. Exit status 2.
struct UsageError : Failure {
    using Failure::Failure;
};

// A failure whose message starts FILE:LINE: and is shown as it is.
struct LocatedFailure : Failure {
    using Failure::Failure;
};

// The user stopped a job, or a newer job replaced it.
struct Cancelled : std::exception {};

template <class... Args>
[[noreturn]] void fail(Pattern<Args...> id, const Args&... arguments) {
    throw Failure(message<Args...>(id, arguments...));
}

template <class... Args>
[[noreturn]] void refuse(Pattern<Args...> id, const Args&... arguments) {
    throw UsageError(message<Args...>(id, arguments...));
}

} // namespace base
