#include "cli/csv.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace cli {
namespace {

// An archive from another system can leave names in any encoding, and two such names must not become one.
std::string asUtf8(std::string_view bytes) {
    std::string text;
    for (; !bytes.empty(); bytes.remove_prefix(base::firstCharacter(bytes).bytes)) {
        const std::string_view character = bytes.substr(0, base::firstCharacter(bytes).bytes);
        text += base::isUtf8(character) ? std::string(character)
                                        : base::format("\\x{:02X}", static_cast<unsigned char>(bytes[0]));
    }
    return text;
}

std::string cellOf(std::string_view bytes) {
    std::string text = asUtf8(bytes);
    const std::string_view bare = base::trim(text);
    const bool isFormula = !bare.empty() && std::string_view("=+-@").contains(bare[0]);
    const bool isNumberOrDate =
        !bare.empty() && bare.find_first_not_of("0123456789.,:/-+eE% ") == std::string_view::npos;
    if (isFormula || isNumberOrDate)
        text.insert(0, "'");
    // Some locales' spreadsheets split at semicolons.
    return text.find_first_of(",;\"\t\r\n") == std::string::npos ? text
                                                                 : '"' + base::replaceAll(text, "\"", "\"\"") + '"';
}

} // namespace

std::string csvRow(std::span<const std::string> cells) {
    std::vector<std::string> written;
    std::ranges::transform(cells, std::back_inserter(written), cellOf);
    return base::join(written, ",") + '\r';
}

} // namespace cli
