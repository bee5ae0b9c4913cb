#include "ui/pass_bar.hpp"

#include "text/passes.hpp"
#include "ui/actions.hpp"
#include "ui/channel_picker.hpp"

namespace ui {
namespace {

using glsl::Section;

bool isWatched(const Model& model, std::string_view buffer) {
    const auto& watch = model.choices.inside.watch;
    return watch && watch->isByName() && glsl::isSamePass(watch->name, buffer);
}

void viewButton(Model& model, const std::string& id, const std::string& buffer, std::string_view text) {
    const bool isShown = isWatched(model, buffer);
    if (button(model, id, text, isShown ? Look::Selected : Look::Quiet, Icon::Eye)) {
        if (isShown)
            model.choices.inside.watch.reset();
        else
            model.inspect({buffer});
    }
    tooltip(model, isShown ? model.tr("Back to the picture   Esc") : model.tr.format("Show what {} holds", buffer));
}

// Its buffers are branches of one text, so they have no tabs.
void conventionalBuffers(Model& model, const glsl::Shader& shader) {
    int index = 0;
    for (const glsl::Buffer& buffer : shader.buffers) {
        if (index > 0)
            sameLineIfRoom(buttonWidth(buffer.name, Icon::Eye));
        viewButton(model, base::format("view-buffer/{}", index++), buffer.name, buffer.name);
    }
}

void passMenu(Model& model) {
    sameLineIfRoom(ImGui::GetFrameHeight());
    if (iconButton(model, "pass/menu", Icon::Plus, model.tr("Add or remove a pass")))
        ImGui::OpenPopup("passes");
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 10));
    if (ImGui::BeginPopup("passes")) {
        for (const char* id : {"add-buffer", "add-cube", "add-common", "remove-pass"})
            actionMenuItem(model, id);
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
}

void channels(Model& model, const Section* section) {
    if (section != nullptr && (section->kind == Section::Kind::Common || section->kind == Section::Kind::Sound))
        return;
    // Four empty channels would say that it reads nothing.
    const bool namesItsInputs =
        section != nullptr && section->text.contains("sampler") && !section->text.contains("iChannel");
    if (section != nullptr && section->kind != Section::Kind::Image) {
        viewButton(model, "view-buffer", section->name,
                   namesItsInputs ? model.tr.format("Show what {} holds", fitted(section->name, px(140))) : "");
        if (!namesItsInputs)
            ImGui::SameLine(0, px(2));
    }
    if (namesItsInputs)
        return;
    for (int channel = 0; channel < 4; ++channel) {
        const float room = ImGui::GetContentRegionAvail().x - px(6);
        if (channel < 3)
            channelPicker(
                model, channel,
                std::max(room / static_cast<float>(4 - channel), room - px(78) * static_cast<float>(3 - channel)) -
                    px(2));
        else
            channelPicker(model, channel, room);
        ImGui::SameLine(0, px(2));
    }
    ImGui::NewLine();
}

} // namespace

void PassBar::draw(Model& model, Editor& editor) {
    const sketch::Document& document = model.document();
    const text::TextBuffer& buffer = document.buffer;
    const std::vector<Section> sections = glsl::sectionsOf(buffer.text());
    if (model.hasSwitchedFrom(document_)) {
        carets_.clear();
        // What comes before the first pass is mostly its heading.
        if (sections.size() > 1 && buffer.selection().caret == 0 && sections[0].kind == Section::Kind::Common)
            show(model, editor, sections[1]);
    }
    const auto isChannel = [](const auto& sampler) { return sampler.glslName.starts_with("iChannel"); };
    if (!sections.empty()) {
        tabs(model, editor, sections);
        const std::vector<Section> now = glsl::sectionsOf(buffer.text()); // the menu may have changed them
        channels(model, now.empty() ? nullptr : &now[sectionAt(now, buffer.text(), buffer.selection().caret)]);
    } else if (const auto& shader = document.lastGood(); shader && !shader->buffers.empty()) {
        conventionalBuffers(model, *shader);
    } else if (shader &&
               (std::ranges::any_of(shader->parameters, isChannel) || std::ranges::any_of(shader->feeds, isChannel))) {
        channels(model, nullptr);
    }
}

void PassBar::tabs(Model& model, Editor& editor, const std::vector<Section>& sections) {
    const sketch::Document& document = model.document();
    const text::TextBuffer& buffer = document.buffer;
    const std::size_t shown = sectionAt(sections, buffer.text(), buffer.selection().caret);
    std::vector<bool> hasError(sections.size());
    for (const glsl::Diagnostic& diagnostic : model.shownDiagnostics())
        if (diagnostic.isError && diagnostic.file == document.origin().name && diagnostic.line <= buffer.lineCount())
            hasError[sectionAt(sections, buffer.text(), buffer.lineStart(diagnostic.line - 1))] = true;
    // More than a sketch may have are an error, and must not crowd out the editor that would mend it.
    for (std::size_t index = 0; index < std::min<std::size_t>(sections.size(), base::limits::buffers + 4); ++index) {
        const Section& section = sections[index];
        const std::string name = fitted(section.name, px(140));
        if (index > 0 && fitsBeside(buttonWidth(name) + px(8)))
            ImGui::SameLine(0, px(1));
        if (button(model, base::format("pass/{}", index), name, index == shown ? Look::Selected : Look::Quiet)) {
            const std::size_t start = sections[shown].text.data() - buffer.text().data();
            carets_[sections[shown].name] = buffer.selection().caret - start;
            if (index != shown)
                show(model, editor, section);
            editor.focus();
        }
        tooltip(model, section.kind == Section::Kind::Common  ? model.tr("Every pass begins with this code")
                       : section.kind == Section::Kind::Image ? model.tr("Draws the picture, after the buffers")
                       : section.kind == Section::Kind::Sound
                           ? model.tr("Kept, but not played")
                           : model.tr("Draws into a buffer, which any pass can read"));
        if (hasError[index])
            drawIcon(Icon::Dot, {ImGui::GetItemRectMax().x - px(4), ImGui::GetItemRectMin().y + px(4)}, color::error);
    }
    passMenu(model);
}

void PassBar::show(Model& model, Editor& editor, const Section& section) {
    text::TextBuffer& buffer = model.document().buffer;
    const text::Selection pass = text::passAround(buffer.text(), section.text.data() - buffer.text().data());
    const auto known = carets_.find(section.name);
    // Back to the start of its line, since the text may have changed and left it inside a character.
    const std::size_t caret =
        known == carets_.end() ? codeStartOf(buffer, pass)
                               : buffer.lineStart(buffer.lineOf(std::min(pass.first() + known->second, pass.last())));
    buffer.select({caret, caret});
    editor.reveal(caret);
}

} // namespace ui
