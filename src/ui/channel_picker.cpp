#include "ui/channel_picker.hpp"

#include "glsl/annotation.hpp"
#include "image/stand_ins.hpp"
#include "text/passes.hpp"
#include "ui/widgets.hpp"

namespace ui {
namespace {

using glsl::Parameter;
using glsl::Sampler;
using glsl::Widget;
using Source = std::optional<Parameter>;

Parameter sourceOf(Widget widget, std::string name, Sampler::Shape shape = Sampler::Shape::Flat) {
    Parameter source{.widget = widget, .initial = {{}, std::move(name)}, .sampler = glsl::usualSampler(widget)};
    source.sampler.shape = shape;
    return source;
}

std::string nameOf(const Model& model, const Source& source, bool isInPasses) {
    if (!source)
        return isInPasses ? model.tr("Nothing") : model.tr("Built-in noise");
    return source->widget == Widget::Keyboard ? model.tr("Keyboard")
           : source->widget == Widget::Buffer ? source->initial.file
                                              : imageName(model, source->initial.file, source->sampler.shape);
}

bool isSame(const Source& one, const Source& other) {
    return one && other ? one->widget == other->widget && one->initial == other->initial &&
                              one->sampler.shape == other->sampler.shape
                        : !one && !other;
}

std::vector<Source> sourcesFor(const std::vector<glsl::Section>& sections, const Source& present) {
    using Kind = glsl::Section::Kind;
    std::vector<Source> sources{std::nullopt};
    for (const glsl::Section& section : sections)
        if (section.kind == Kind::Buffer || section.kind == Kind::Cube)
            sources.emplace_back(sourceOf(Widget::Buffer, section.name,
                                          section.kind == Kind::Cube ? Sampler::Shape::Cube : Sampler::Shape::Flat));
    sources.emplace_back(sourceOf(Widget::Keyboard, ""));
    for (const auto shape : {Sampler::Shape::Flat, Sampler::Shape::Cube, Sampler::Shape::Volume})
        if (shape != Sampler::Shape::Flat || !sections.empty())
            sources.emplace_back(sourceOf(Widget::Texture, "", shape));
    for (const image::StandIn& standIn : image::standIns())
        if (!standIn.file.empty())
            sources.emplace_back(sourceOf(Widget::Texture, std::string(glsl::standInPrefix).append(standIn.name),
                                          static_cast<Sampler::Shape>(standIn.shape)));
    if (std::ranges::none_of(sources, [&](const Source& source) { return isSame(source, present); }))
        sources.insert(sources.begin() + 1, present);
    return sources;
}

void write(sketch::Document& document, int channel, const Source& source) {
    text::setChannel(document.buffer, channel, source);
    document.compileSoon();
}

void chooseFile(Model& model, int channel, const Source& present) {
    const Parameter kind = present && present->widget == Widget::Texture ? *present : sourceOf(Widget::Texture, "");
    const auto chosen = [document = model.workspace.currentHandle(), channel, kind](const base::Path& path) {
        const base::Path& folder = document->origin().folder;
        Parameter source = kind;
        source.initial.file = (folder.empty() ? std::filesystem::absolute(path)
                                              : std::filesystem::absolute(path).lexically_proximate(folder))
                                  .string();
        source.site.form = glsl::DefaultSite::Form::Annotation;
        if (!source.canStore(source.initial))
            base::fail("{} cannot hold that value", base::format("iChannel{}", channel));
        write(*document, channel, source);
    };
    model.commands.send(
        command::ChooseFile{command::ChooseFile::Kind::OpenImage, model.document().origin().folder / ".", chosen});
}

template <class Choice>
void choiceRow(Model& model, const char* id, const char* title, std::span<const std::string_view> ids,
               std::initializer_list<const char*> names, Choice& chosen) {
    label(title, color::dim);
    std::size_t index = 0;
    for (const char* name : names) {
        ImGui::SameLine(index == 0 ? px(64) : 0, px(1));
        if (button(model, base::format("channel/{}/{}", id, ids[index]), name,
                   chosen == static_cast<Choice>(index) ? Look::Selected : Look::Quiet))
            chosen = static_cast<Choice>(index);
        ++index;
    }
}

void choices(Model& model, int channel, const Source& present, const std::vector<glsl::Section>& sections) {
    const std::vector<Source> sources = sourcesFor(sections, present);
    std::vector<std::string> names;
    for (const Source& source : sources)
        names.push_back(nameOf(model, source, !sections.empty()));
    auto index = static_cast<int>(
        std::ranges::find_if(sources, [&](const Source& source) { return isSame(source, present); }) - sources.begin());
    heading(model, base::format("iChannel{}", channel));
    if (dropdown(model, "channel/source", index, names,
                 ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4)))
        write(model.document(), channel, sources.at(index));
    ImGui::SameLine(0, px(4));
    if (iconButton(model, "channel/file", Icon::Folder, model.tr("Choose an image file"), Look::Normal)) {
        chooseFile(model, channel, present);
        ImGui::CloseCurrentPopup();
    }
    if (!present || present->widget == Widget::Keyboard || present->widget == Widget::Ramp)
        return;
    Parameter changed = *present;
    choiceRow(model, "filter", model.tr("Filter"), Sampler::filterNames,
              {model.tr("Nearest"), model.tr("Linear"), model.tr("Mipmap")}, changed.sampler.filter);
    choiceRow(model, "wrap", model.tr("Edges"), Sampler::wrapNames,
              {model.tr("Clamp"), model.tr("Repeat"), model.tr("Mirror")}, changed.sampler.wrap);
    if (present->widget == Widget::Texture)
        checkbox(model, "channel/flip", model.tr("Upside down"), changed.sampler.isFlipped);
    if (changed.sampler != present->sampler)
        write(model.document(), channel, changed);
}

} // namespace

std::string imageName(const Model& model, const std::string& file, Sampler::Shape shape) {
    if (file.starts_with(glsl::standInPrefix))
        return model.tr.format("{} (stand-in)", file.substr(glsl::standInPrefix.size()));
    if (!file.empty())
        return base::Path(file).filename().string();
    return shape == Sampler::Shape::Flat   ? model.tr("Built-in noise")
           : shape == Sampler::Shape::Cube ? model.tr("Built-in sky (cube map)")
                                           : model.tr("Built-in 3D noise");
}

void channelPicker(Model& model, int channel, float width) {
    const text::TextBuffer& buffer = model.document().buffer;
    const Source present = text::channelOf(buffer, channel);
    const std::string id = base::format("channel/{}", channel);
    const std::string name = present ? nameOf(model, present, true) : "";
    const std::string text = present ? base::format("{}  {}", channel, name) : base::format("iChannel{}", channel);
    if (button(model, id, fitted(text, width - 2 * ImGui::GetStyle().FramePadding.x),
               present ? Look::Normal : Look::Quiet))
        ImGui::OpenPopup(id.c_str());
    tooltip(model, present ? model.tr.format("iChannel{} reads {}. Click to change that.", channel, name)
                           : model.tr.format("Choose what iChannel{} reads", channel));
    const float across = std::min(px(300), ImGui::GetIO().DisplaySize.x);
    ImGui::SetNextWindowPos({std::min(ImGui::GetItemRectMin().x, ImGui::GetIO().DisplaySize.x - across),
                             ImGui::GetItemRectMax().y + px(2)});
    ImGui::SetNextWindowSize({across, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 10));
    if (ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove)) {
        choices(model, channel, present, glsl::sectionsOf(buffer.text()));
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
}

} // namespace ui
