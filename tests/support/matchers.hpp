#pragma once

#include "base/message.hpp"

#include <gmock/gmock.h>

namespace support {

// A base::Message whose English has these words.
inline auto says(const std::string& words) {
    return testing::Property(&base::Message::english, testing::HasSubstr(words));
}

} // namespace support
