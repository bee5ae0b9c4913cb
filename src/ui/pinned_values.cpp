#include "ui/pinned_values.hpp"

#include "text/line_mapping.hpp"
#include "ui/numbers.hpp"
#include "ui/prose.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

// The room that a number is given, whatever it is at the moment.
float roomFor(glsl::Type type) {
    const float each = px(type.scalar == glsl::Scalar::Float ? 47 : type.scalar == glsl::Scalar::Uint ? 76 : 20);
    return each * static_cast<float>(type.size) + px(type.size > 1 ? 10 : 0);
}

} // namespace

PinnedLines pinnedLines(const Model& model) {
    PinnedLines lines;
    const auto& pinned = model.results.inside.pinned;
    if (!pinned || !model.choices.inside.pin)
        return lines;
    const text::LineMapping mapping(*pinned->text, model.document().buffer);
    for (const InsideResults::Assignment& assignment : pinned->assignments)
        if (const auto line = mapping.unchanged(assignment.watch.line - 1))
            lines[*line].push_back(&assignment);
    return lines;
}

Editor::Note noteFor(const Model& model, std::span<const InsideResults::Assignment* const> assignments) {
    Editor::Note note{{}, px(8)};
    for (const auto* assignment : assignments) {
        const render::Series& series = assignment->series;
        // As many as a row holds, and the last.
        const int room =
            std::max(static_cast<int>(px(390) / static_cast<float>(assignments.size()) / roomFor(series.type)), 2);
        const bool isCut = series.count > std::min<int>(room, std::ssize(series.first));
        std::vector<std::string> values;
        for (const render::Numbers& numbers :
             std::span(series.first).first(std::min<std::size_t>(series.first.size(), room - (isCut ? 1 : 0))))
            values.push_back(shortValue(numbers, series.type));
        if (isCut)
            values.push_back(base::format("…  {}  ×{}", shortValue(series.last, series.type), series.count));
        const std::string name = assignments.size() > 1 ? assignment->watch.name + " = " : "";
        note.text += (note.text.empty() ? "" : "     ") + name +
                     (series.count == 0 ? model.tr("not reached") : base::join(values, "   "));
        note.width += widthOf(name) +
                      (series.count == 0 ? px(70) : roomFor(series.type) * static_cast<float>(values.size())) +
                      px(isCut ? 44 : 0);
    }
    return note;
}

void valueTable(const Model& model, std::span<const InsideResults::Assignment* const> assignments) {
    for (const auto* assignment : assignments.first(std::min<std::size_t>(assignments.size(), 4))) {
        const render::Series& series = assignment->series;
        std::string rows;
        int turn = 0;
        for (const render::Numbers& numbers : series.first)
            rows += base::format("\n{:>3}  {}", ++turn, shortValue(numbers, series.type, 6));
        if (series.count > turn)
            rows += base::format("{}\n{:>3}  {}", series.count > turn + 1 ? "\n  …" : "", series.count,
                                 shortValue(series.last, series.type, 6));
        ImGui::PushFont(model.fonts.code, smallSize);
        paragraph(base::format("{} {}{}", series.type.name(), assignment->watch.name, rows), color::text, px(460));
        ImGui::PopFont();
        ImGui::SameLine(0, px(20));
    }
    ImGui::NewLine();
    paragraph(model.tr("Click to show it as the picture"), color::faint, px(300));
}

} // namespace ui
