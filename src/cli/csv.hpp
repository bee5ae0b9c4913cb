#pragma once

#include <span>
#include <string>

namespace cli {

// One record of RFC 4180, in UTF-8, whose cells a spreadsheet will take as text and never as a formula or a number.
// It ends with the CR of its CRLF.
std::string csvRow(std::span<const std::string> cells);

} // namespace cli
