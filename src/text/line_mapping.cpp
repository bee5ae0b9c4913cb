#include "text/line_mapping.hpp"

#include "base/text.hpp"

namespace text {

LineMapping::LineMapping(const TextBuffer& from, const TextBuffer& to) : from_(from), to_(to) {
    const int shorter = std::min(from.lineCount(), to.lineCount());
    while (head_ < shorter && from.line(head_) == to.line(head_))
        ++head_;
    while (head_ + tail_ < shorter && from.line(from.lineCount() - 1 - tail_) == to.line(to.lineCount() - 1 - tail_))
        ++tail_;
}

std::optional<int> LineMapping::unchanged(int line) const {
    if (line < head_ || line >= from_.lineCount() - tail_)
        return line < head_ ? line : line + to_.lineCount() - from_.lineCount();
    constexpr int reach = 200;
    for (int distance = 0; distance < reach; ++distance)
        for (const int other : {line + distance, line - distance})
            if (other >= head_ && other < to_.lineCount() - tail_ &&
                base::trim(to_.line(other)) == base::trim(from_.line(line)))
                return other;
    return std::nullopt;
}

int LineMapping::nearest(int line) const {
    return unchanged(line).value_or(std::clamp(line, 0, std::max(to_.lineCount() - tail_ - 1, head_)));
}

} // namespace text
