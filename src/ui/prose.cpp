#include "ui/prose.hpp"

#include "base/text.hpp"
#include "ui/code_colors.hpp"

#include <algorithm>
#include <cmath>

namespace ui {
namespace {

bool isIdeographic(char32_t code) {
    return (code >= 0x2E80 && code <= 0xD7AF) || (code >= 0xF900 && code <= 0xFFEF && code != 0xFFFD);
}

bool isClosing(char32_t code) {
    return std::u32string_view(U"，。、；：？！）》」』】”’…,.;:?!)%").contains(code);
}

bool mayBreakBetween(char32_t before, char32_t after) {
    if (after == ' ' || (isClosing(after) && before != ' ') || std::u32string_view(U"（《「『【“‘(").contains(before))
        return false;
    return before == ' ' || isIdeographic(before) || isIdeographic(after);
}

struct Span {
    std::size_t end; // in the text without its marks
    ImFont* font;
    ImU32 color;
    bool isMark = false; // a lone ; or ), which would be lost among the words
};

// Sets text from the cursor, line by line, and then takes up that much room.
class Typesetter {
public:
    Typesetter(std::string_view text, std::span<const Span> spans, float width, float hanging = 0)
        : text_(text), spans_(spans), width_(width > 0 ? width : std::max(ImGui::GetContentRegionAvail().x, px(40))),
          hanging_(hanging) {}

    void set() {
        for (const std::string_view line : base::split(text_, '\n')) {
            for (const std::string_view piece : unbreakablePieces(line))
                place(piece);
            breakLine();
        }
        ImGui::Dummy({widest_, pen_.y - (lineHeight_ - size_)});
    }

private:
    void breakLine(float indent = 0) { pen_ = {indent, pen_.y + lineHeight_}; }

    // In code, so that the reader does not type the break.
    void markContinuation() const {
        if (pen_.x < px(16))
            return;
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        for (const ImVec2 point : {px(-14, 0), px(-14, 8), px(-5, 8)})
            canvas.PathLineTo(corner_ + pen_ + point);
        canvas.PathStroke(color::faint, 0, px(1));
    }

    // Calls `use` with each part of the piece that has one style, and its width.
    void forEachPart(std::string_view piece, auto use) const {
        while (!piece.empty()) {
            const std::size_t offset = piece.data() - text_.data();
            const Span& span = *std::ranges::upper_bound(spans_, offset, {}, &Span::end);
            const std::string_view part = piece.substr(0, span.end - offset);
            use(part, span, span.font->CalcTextSizeA(size_, FLT_MAX, 0, part.data(), part.data() + part.size()).x);
            piece.remove_prefix(part.size());
        }
    }

    void place(std::string_view piece) {
        float needed = 0;
        forEachPart(piece.substr(0, piece.find_last_not_of(' ') + 1),
                    [&](auto, const Span&, float width) { needed += width; });
        const std::size_t firstBytes = base::firstCharacter(piece).bytes;
        if (needed > width_ && firstBytes < piece.size()) {
            for (; !piece.empty(); piece.remove_prefix(base::firstCharacter(piece).bytes))
                place(piece.substr(0, base::firstCharacter(piece).bytes));
            return;
        }
        if (pen_.x > 0 && pen_.x + needed > width_) {
            breakLine(std::clamp(width_ - needed, 0.0F, hanging_));
            markContinuation();
        }
        widest_ = std::max(widest_, pen_.x + needed);
        forEachPart(piece, [&](std::string_view part, const Span& span, float width) {
            if (const ImVec2 from = corner_ + ImVec2(std::round(pen_.x), pen_.y); span.isMark)
                ImGui::GetWindowDrawList()->AddRectFilled(from - px(1, 1), from + ImVec2(width, size_) + px(1, 2),
                                                          color::hovered, px(3));
            ImGui::GetWindowDrawList()->AddText(span.font, size_, corner_ + ImVec2(std::round(pen_.x), pen_.y),
                                                ImGui::GetColorU32(span.color), part.data(), part.data() + part.size());
            pen_.x += width;
        });
    }

    std::string_view text_;
    std::span<const Span> spans_;
    float width_;
    float hanging_; // the indent of a line that was wrapped
    float size_ = ImGui::GetFontSize();
    float lineHeight_ = std::round(size_ * 1.36F);
    ImVec2 corner_ = ImGui::GetCursorScreenPos();
    ImVec2 pen_{0, 0};
    float widest_ = 0;
};

void markedParagraph(const Fonts& fonts, std::string_view source, ImU32 color) {
    std::string text;
    std::vector<Span> spans;
    bool code = false;
    bool bold = false;
    const auto endSpan = [&] {
        const bool isMark =
            code && text.size() == spans.back().end + 1 && std::ispunct(static_cast<unsigned char>(text.back())) != 0;
        spans.push_back({text.size(),
                         code   ? fonts.code
                         : bold ? fonts.strong
                                : fonts.text,
                         code   ? color::blue
                         : bold ? color::accent
                                : color,
                         isMark});
    };
    for (; !source.empty(); source.remove_prefix(1)) {
        if (source[0] == '`') {
            endSpan();
            code = !code;
        } else if (!code && source.starts_with("**")) {
            endSpan();
            bold = !bold;
            source.remove_prefix(1);
        } else if (source[0] != '\n' || code) {
            text += source[0];
        } else if (source.size() > 1 && !isIdeographic(base::firstCharacter(source.substr(1)).code)) {
            text += ' ';
        }
    }
    endSpan();
    Typesetter(text, spans, 0).set();
}

} // namespace

std::vector<std::string_view> unbreakablePieces(std::string_view text) {
    std::vector<std::string_view> pieces;
    char32_t before = 0;
    for (std::size_t at = 0; at < text.size();) {
        const auto [code, bytes] = base::firstCharacter(text.substr(at));
        if (pieces.empty() || mayBreakBetween(before, code))
            pieces.push_back(text.substr(at, 0));
        pieces.back() = {pieces.back().data(), pieces.back().size() + bytes};
        before = code;
        at += bytes;
    }
    return pieces;
}

void paragraph(std::string_view text, ImU32 color, float width) {
    Typesetter(text, std::array{Span{text.size(), ImGui::GetFont(), color}}, width).set();
}

void listing(const Fonts& fonts, std::string_view code, ImU32 ground) {
    std::vector<Span> spans;
    std::size_t end = 0;
    for (const glsl::Lexeme& lexeme : glsl::lex(code)) {
        const bool isBlank = lexeme.text == "___";
        spans.push_back(
            {end += lexeme.text.size(), fonts.code, isBlank ? color::accent : colorOf(lexeme, false), isBlank});
    }
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    canvas.ChannelsSplit(2);
    canvas.ChannelsSetCurrent(1);
    ImGui::SetCursorScreenPos(corner + px(6, 4));
    ImGui::PushFont(fonts.code, 14);
    Typesetter(code, spans, std::max(width - px(8), px(40)), px(26)).set();
    ImGui::PopFont();
    const ImVec2 size(width, ImGui::GetItemRectSize().y + px(9));
    canvas.ChannelsSetCurrent(0);
    canvas.AddRectFilled(corner, corner + size, ground, px(4));
    canvas.ChannelsMerge();
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
}

void markedText(const Fonts& fonts, std::string_view text, ImU32 color) {
    for (text = base::trim(text); !text.empty();) {
        if (constexpr std::string_view opening = "```\n"; text.starts_with(opening)) {
            const std::size_t end = std::min(text.find("\n```"), text.size());
            listing(fonts, text.substr(0, end).substr(std::min(opening.size(), end)));
            text = base::trim(text.substr(std::min(end + opening.size(), text.size())));
            continue;
        }
        const std::string_view source = text.substr(0, text.find("\n\n"));
        text = base::trim(text.substr(source.size()));
        const bool isFormula = source.starts_with('`') && source.find('`', 1) == source.size() - 1;
        if (isFormula)
            ImGui::Indent(px(12));
        markedParagraph(fonts, source, color);
        if (isFormula) {
            ImGui::Unindent(px(12));
            const ImVec2 corner = ImGui::GetItemRectMin() - px(12, 2);
            ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + px(2), ImGui::GetItemRectMax().y + px(2)},
                                                      color::hovered);
        }
        if (!text.empty())
            ImGui::Dummy({0, px(1)});
    }
}

void callout(const Fonts& fonts, std::string_view title, std::string_view text, ImU32 ink) {
    ImGui::Spacing();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Indent(px(12));
    ImGui::PushFont(fonts.strong, smallSize);
    paragraph(title, ink);
    ImGui::PopFont();
    markedText(fonts, text);
    ImGui::Unindent(px(12));
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + px(3), ImGui::GetItemRectMax().y + px(2)}, ink,
                                              px(1));
    ImGui::Spacing();
}

} // namespace ui
