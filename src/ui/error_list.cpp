#include "ui/error_list.hpp"

#include "ui/prose.hpp"
#include "ui/widgets.hpp"

#include <cmath>

namespace ui {

void explanation(const Model& model, const base::Message& message, ImU32 color) {
    const bool hasCode =
        message.text.contains('`') || std::ranges::any_of(message.arguments, [](const base::Message& part) {
            return part.isId && part.text.contains('`');
        });
    if (message.isId && hasCode)
        markedText(model.fonts, model.tr(message), color);
    else
        paragraph(model.tr(message), color);
}

float ErrorList::height(const Model& model) const {
    return model.shownDiagnostics().empty()
               ? 0
               : std::round(std::clamp(contentHeight_, px(30), px(showsDriver_ ? 230 : 160)) + px(14));
}

std::optional<glsl::Diagnostic> ErrorList::draw(Model& model) {
    std::optional<glsl::Diagnostic> chosen;
    ImGui::Separator();
    ImGui::BeginChild("errors", {0, height(model) - px(14)}, 0,
                      contentHeight_ > height(model) - px(13) ? 0 : ImGuiWindowFlags_NoScrollbar);
    int index = 0;
    for (const glsl::Diagnostic& diagnostic : model.document().diagnostics())
        if (entry(model, diagnostic, base::format("error/{}", index++)) && !diagnostic.file.empty())
            chosen = diagnostic;
    contentHeight_ = ImGui::GetCursorPosY();
    ImGui::EndChild();
    return chosen;
}

bool ErrorList::entry(Model& model, const glsl::Diagnostic& diagnostic, const std::string& id) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string place = diagnostic.file.empty() ? model.tr("Picture")
                              : diagnostic.file == model.document().origin().name
                                  ? model.tr.format("Line {}", diagnostic.line)
                                  : base::format("{}:{}", diagnostic.file, diagnostic.line);
    const ImU32 ink = diagnostic.isError ? color::error : color::warning;
    const std::string shownPlace = fitted(place, ImGui::GetWindowWidth() / 2);
    drawText(corner + px(12, 2), shownPlace, ink);
    const float indent = widthOf(shownPlace) + px(22);
    ImGui::SetCursorScreenPos(corner + ImVec2(indent, px(2)));
    explanation(model, diagnostic.message, color::text);

    const ImVec2 end(corner.x + ImGui::GetContentRegionAvail().x, ImGui::GetItemRectMax().y + px(3));
    ImGui::SetCursorScreenPos(corner);
    const bool isClicked =
        ImGui::InvisibleButton(id.c_str(), {std::max(end.x - corner.x, 1.0F), std::max(end.y - corner.y, 1.0F)});
    mark(model, id);
    if (ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner, end, color::faded(ink, 24));
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    ImGui::Indent(indent);
    buttons(model, diagnostic, id);
    ImGui::Unindent(indent);
    return isClicked;
}

void ErrorList::buttons(Model& model, const glsl::Diagnostic& diagnostic, const std::string& id) {
    sketch::Document& document = model.document();
    if (const auto& fix = diagnostic.fix) {
        // While the text is being changed, the fix is for one that is gone.
        ImGui::BeginDisabled(!fix->fits(document.buffer.text()));
        if (button(model, id + "/fix", base::replaceAll(model.tr(fix->label), "`", ""), Look::Selected, Icon::Check)) {
            document.buffer.replace(fix->offset, fix->offset + fix->length, fix->text);
            document.compileSoon();
            model.commands.send(command::FocusEditor());
            model.commands.send(command::RevealCaret());
        }
        ImGui::EndDisabled();
        tooltip(model, model.tr("Changes the code. Ctrl+Z undoes it."));
    }
    if (diagnostic.driverWords.empty())
        return;
    const char* text = model.tr("The driver's words");
    if (diagnostic.fix)
        sameLineIfRoom(buttonWidth(text, Icon::Down));
    showsDriver_ =
        showsDriver_ != button(model, id + "/driver", text, Look::Quiet, showsDriver_ ? Icon::Down : Icon::Right);
    if (!showsDriver_)
        return;
    ImGui::PushFont(model.fonts.code, smallSize);
    paragraph(diagnostic.driverWords, color::dim);
    mark(model, id + "/words");
    ImGui::PopFont();
}

} // namespace ui
