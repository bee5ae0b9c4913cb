#include "ui/model.hpp"

#include "base/failure.hpp"
#include "glsl/erosion.hpp"
#include "glsl/lexer.hpp"

#include <glm/common.hpp>

namespace ui {

std::string Model::titleOf(const sketch::Document& sketch) const {
    if (sketch.scene() != nullptr)
        return tr(sketch.scene()->title);
    if (const auto place = course.find(sketch.exercise); place && sketch.origin().path.empty())
        return inLanguage(place->step().title);
    const sketch::Origin& origin = sketch.origin();
    const auto isNamesake = [&](const auto& other) {
        return other->origin().name == origin.name && !other->origin().path.empty() &&
               other->origin().path != origin.path;
    };
    if (!origin.path.empty() && std::ranges::any_of(workspace.documents(), isNamesake))
        return (origin.path.parent_path().filename() / origin.name).string();
    return origin.name;
}

const std::string& Model::inLanguage(const course::Text& text) const {
    return text.in(tr.language());
}

const sketch::Scene* Model::scene() const {
    const auto place = course.find(document().exercise);
    return place ? sketch::findScene(place->step().scene) : document().scene();
}

glsl::Diagnostics Model::shownDiagnostics() const {
    return glsl::holdsCode(document().buffer.text()) ? document().diagnostics() : glsl::Diagnostics();
}

bool Model::hasBuffers() const {
    const auto& shader = document().lastGood() ? document().lastGood() : document().latest();
    return shader && !shader->buffers.empty();
}

bool Model::erodes() const {
    return document().lastGood() && glsl::erodes(*document().lastGood(), document().values);
}

void Model::showCode() {
    choices.labOpen = choices.pictureOnly = false;
    if (choices.presenting)
        choices.presentsCode = true;
    else
        settings.codeFolded = false;
}

void Model::showLab() {
    showCode();
    choices.labOpen = true;
}

void Model::inspect(glsl::Watch watch) {
    choices.inside = {.watch = std::move(watch), .pin = choices.inside.pin};
    choices.variations.open = document().view.in3d = false;
}

std::optional<glm::ivec2> Model::pinnedPixel() const {
    if (!choices.inside.pin || document().view.in3d || !showsCode() || onScreen.pictureSize.y < 1)
        return std::nullopt;
    const base::Framing framing = document().view.framing.resized(onScreen.pictureSize);
    return glm::floor(glm::clamp(framing.pixelOf(*choices.inside.pin * framing.resolution()), -1e9, 1e9));
}

bool Model::takeEscape() {
    return ImGui::IsKeyPressed(ImGuiKey_Escape, false) && !std::exchange(onScreen.tookEscape, true);
}

void Model::say(base::Message message, bool isError) {
    constexpr std::size_t mostShown = 4;
    // A failure that comes in every frame must not ask for the next one.
    if (std::erase_if(notices, [&](const Notice& notice) { return notice.message == message; }) == 0)
        wakeAt(now);
    if (notices.size() == mostShown)
        notices.erase(notices.begin());
    notices.push_back({std::move(message), isError});
}

bool Model::attempt(const std::function<void()>& operation) {
    try {
        operation();
        return true;
    } catch (const base::Failure& failure) {
        say(failure.reason, true);
    } catch (const std::filesystem::filesystem_error& error) {
        say(base::Message::verbatim(error.what()), true);
    } catch (const std::exception& error) {
        say(base::message("fbmlab made a mistake, and your work is safe: {}", error.what()), true);
    }
    return false;
}

} // namespace ui
